; SLIB's simplest ratios, as a numerator and a denominator. Bambin already has rationalize.

(feature (names rationalize) (opens legacy))

(define (find-ratio number margin)
  (let ((ratio (rationalize (inexact->exact number) (inexact->exact margin))))
    (list (numerator ratio) (denominator ratio))))

(define (find-ratio-between one other)
  (let ((one (inexact->exact one))
        (other (inexact->exact other)))
    (find-ratio (/ (+ one other) 2) (/ (- one other) 2))))
