(apprendre (servir n fruit)
  (avancer)
  (repeter n (poser fruit)))

(servir 3 pomme)
(servir 2 banane)
(servir 5 cerise)
(servir 4 fraise)
(servir 2 citron)
