(apprendre contourner
  (tourner-gauche)
  (avancer)
  (tourner-droite)
  (repeter 2 (avancer))
  (tourner-droite)
  (avancer)
  (tourner-gauche))

(repeter 7
  (si (peut-avancer?)
      (avancer)
      (contourner))
  (tant-que (objet-ici? carotte)
    (prendre carotte)))
