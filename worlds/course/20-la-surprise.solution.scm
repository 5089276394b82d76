(tant-que (peut-avancer?)
  (avancer))
(ecrire (regarder))
