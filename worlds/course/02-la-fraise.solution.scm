(avancer)
(avancer)
(avancer)
(avancer)
