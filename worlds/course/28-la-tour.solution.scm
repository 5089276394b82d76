(apprendre marche
  (tourner-gauche)
  (avancer)
  (tourner-droite)
  (avancer))

(apprendre grimper
  (si (pas (objet-ici? etoile))
      (faire (marche) (grimper))))

(grimper)
