(toujours
  (variable n (demander "Combien de cerises ?"))
  (si (= n 0) (arreter))
  (avancer)
  (repeter n (poser cerise)))
