(apprendre rangee
  (repeter 3
    (avancer)
    (peindre rouge)
    (avancer))
  (avancer))

(repeter 3
  (rangee)
  (tourner-droite)
  (avancer)
  (tourner-droite)
  (rangee)
  (tourner-gauche)
  (avancer)
  (tourner-gauche))
