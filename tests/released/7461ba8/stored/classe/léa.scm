(tant-que (pas (objet-ici? fleur))
  (avancer))
(prendre fleur)
