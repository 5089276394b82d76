(apprendre (bande n teinte)
  (repeter n
    (avancer)
    (peindre teinte)))

(bande 2 rouge)
(bande 1 blanc)
(bande 3 bleu)
(bande 1 blanc)
(bande 2 rouge)
