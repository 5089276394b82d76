(tant-que (pas (objet-ici? sonnette))
  (si (peut-avancer?)
      (avancer)
      (tourner-gauche)))

(repeter 12 (prendre sonnette))
