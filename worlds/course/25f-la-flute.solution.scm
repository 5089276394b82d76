(variable longueur 5)
(repeter 4
  (tourner-droite)
  (repeter longueur (avancer) (peindre orange))
  (repeter longueur (reculer))
  (tourner-gauche)
  (repeter 2 (avancer))
  (diminuer longueur))
