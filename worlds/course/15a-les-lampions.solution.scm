(repeter 8
  (avancer)
  (si (couleur)
      (effacer)
      (peindre jaune)))
