(toujours
  (variable n (demander "Combien de cerises ?"))
  (si (egal? n 0) (arreter))
  (avancer)
  (repeter n (poser cerise)))
