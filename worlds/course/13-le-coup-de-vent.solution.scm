(repeter 8
  (avancer)
  (si (objet-ici? pomme)
      (prendre pomme)))
