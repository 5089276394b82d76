(variable largeur (demander "Largeur ?"))
(variable hauteur (demander "Hauteur ?"))
(baisser-crayon marron)
(repeter 2
  (repeter largeur (avancer))
  (tourner-droite)
  (repeter hauteur (avancer))
  (tourner-droite))
