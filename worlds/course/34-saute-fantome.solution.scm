(tant-que (pas (objet-ici? porte))
  (si (peut-avancer?)
      (avancer)
      (sauter)))
