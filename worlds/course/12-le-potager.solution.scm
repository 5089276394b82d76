(apprendre cueillir
  (avancer)
  (prendre carotte))

(apprendre rangee
  (repeter 4 (cueillir))
  (avancer))

(rangee)
(tourner-droite)
(repeter 2 (avancer))
(tourner-droite)
(rangee)
(tourner-gauche)
(repeter 2 (avancer))
(tourner-gauche)
(rangee)
