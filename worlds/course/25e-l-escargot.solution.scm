(variable cote 1)
(baisser-crayon marron)
(repeter 6
  (repeter cote (avancer))
  (tourner-droite)
  (augmenter cote))
