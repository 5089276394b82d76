(tant-que (peut-avancer?)
  (avancer)
  (tant-que (objet-ici? cerise)
    (prendre cerise)))
