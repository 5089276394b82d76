(repeter 3
  (avancer)
  (peindre rouge)
  (avancer)
  (peindre jaune)
  (avancer)
  (peindre bleu))
