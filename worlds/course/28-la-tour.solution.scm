(apprendre marche
  (avancer)
  (tourner-gauche)
  (avancer)
  (tourner-droite))

(apprendre grimper
  (si (pas (objet-ici? etoile))
      (faire (marche) (grimper))))

(grimper)
