(repeter 4
  (baisser-crayon jaune)
  (avancer)
  (lever-crayon)
  (avancer))
