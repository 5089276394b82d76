(tant-que (pas (objet-ici? tresor))
  (avancer))
(prendre tresor)
