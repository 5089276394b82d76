; SLIB's promises. Bambin already has delay and force.

(feature (names promise delay) (opens legacy))

(define (make-promise thunk) (delay (thunk)))
