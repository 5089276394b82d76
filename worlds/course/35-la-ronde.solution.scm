(tant-que (pas (voir devant 'adversaire))
  (attendre))
(attendre)

(avancer)
(tourner-droite)
(repeter 6 (avancer))
(tourner-droite)
(avancer)
