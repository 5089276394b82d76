(repeter 4
  (repeter 4
    (poser fleur)
    (avancer))
  (tourner-droite))
