(apprendre visiter
  (si (peut-avancer?)
      (faire (avancer) (explorer) (revenir))))

(apprendre explorer
  (si (objet-ici? tresor) (prendre tresor))
  (visiter)
  (tourner-gauche)
  (visiter)
  (revenir)
  (tourner-droite)
  (visiter)
  (revenir))

(explorer)
