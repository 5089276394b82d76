(apprendre (carre n)
  (repeter 4
    (repeter n (avancer))
    (tourner-droite)))

(baisser-crayon rouge)
(carre 6)
(baisser-crayon vert)
(carre 4)
(baisser-crayon bleu)
(carre 2)
