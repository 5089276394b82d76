(repeter 8
  (avancer)
  (si (objet-ici? pierre)
      (faire (prendre pierre)
             (poser fleur))))
