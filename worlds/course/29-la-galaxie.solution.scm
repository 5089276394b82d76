(apprendre (spirale n)
  (si (> n 0)
      (faire (repeter n (avancer) (prendre etoile))
             (tourner-droite)
             (spirale (- n 1)))))

(spirale 8)
