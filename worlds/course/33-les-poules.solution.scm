(tant-que (pas (objet-ici? salade))
  (si (peut-avancer?)
      (avancer)
      (attendre)))
