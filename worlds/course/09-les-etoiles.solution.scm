(repeter 4
  (avancer)
  (tourner-gauche)
  (avancer)
  (prendre etoile)
  (tourner-droite))
