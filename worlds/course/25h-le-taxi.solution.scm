(repeter (demander "Combien de pas ?")
  (avancer))
(poser poule)
