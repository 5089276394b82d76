(variable cote 0)
(baisser-crayon marron)
(jusqu-a (objet-ici? fleur)
  (avancer)
  (augmenter cote))
(repeter 3
  (tourner-droite)
  (repeter cote (avancer)))
