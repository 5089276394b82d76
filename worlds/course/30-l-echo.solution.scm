(apprendre echo
  (si (pas (objet-ici? sonnette))
      (faire (avancer) (echo) (avancer))))

(echo)
