(repeter 4
  (tourner-gauche)
  (avancer)
  (tourner-droite)
  (avancer)
  (prendre etoile))
