(repeter 4
  (tant-que (peut-avancer?)
    (avancer)
    (peindre marron))
  (tourner-droite))
