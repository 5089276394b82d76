(jusqu-a (objet-ici? tresor)
  (peindre vert)
  (avancer))
(prendre tresor)
