; monde Bambin, format 2
(set! limite-x 5)
(set! limite-y 2)
(creer-monde 'plateau)

(placer-tortue 4 0 'est)
(vider-le-sac)

(peindre-dans-le-monde 1 0 'rouge)
(peindre-dans-le-monde 2 0 'rouge)
(peindre-dans-le-monde 3 0 'rouge)
(peindre-dans-le-monde 4 0 'rouge)
(tracer-dans-le-monde 0 0 1 0 'bleu)
(tracer-dans-le-monde 1 0 2 0 'bleu)
(tracer-dans-le-monde 2 0 3 0 'bleu)
(tracer-dans-le-monde 3 0 4 0 'bleu)
(baisser-crayon 'bleu)
; bambin:2b7720814a72e3e0
