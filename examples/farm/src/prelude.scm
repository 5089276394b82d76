; The farm's own words. They may use `payer`, which the player may not.

(define prix-de-la-carotte 5)

; Dit si la case est libre pour une graine.
(define (terre-libre?)
  (not (or (objet-ici? 'graine) (objet-ici? 'carotte))))

; Cueille la carotte de la case, et la vend.
(define (récolter)
  (prendre 'carotte)
  (payer prix-de-la-carotte))
