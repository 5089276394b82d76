; SLIB's states of chance. The numbers are not SLIB's: without a state, they are those of hasard.

(feature (names random))

; A state holds the last number of a 64-bit congruence, or #f for the run's own chance.
(define *random-state* (vector #f))

(define (%draw! state)
  (let ((next (modulo (+ (* (vector-ref state 0) 6364136223846793005) 1442695040888963407) (expt 2 64))))
    (vector-set! state 0 next)
    (quotient next (expt 2 32))))

(define (random bound . given)
  (let ((state (if (null? given) *random-state* (car given))))
    (cond ((not (and (real? bound) (positive? bound))) (%wrong 'random 'positive bound))
          ((inexact? bound) (* bound (/ (random (expt 2 53) state) (expt 2 53))))
          ((and (not (vector-ref state 0)) (<= bound (expt 2 53))) (base:random bound))
          (else (do ((range 1 (* range (expt 2 32)))
                     (drawn 0 (+ (* drawn (expt 2 32))
                                 (if (vector-ref state 0) (%draw! state) (base:random (expt 2 32))))))
                    ((>= range (* bound (expt 2 32))) (modulo drawn bound)))))))

(define (random:chunk state) (random 256 state))

(define (seed->random-state seed)
  (let ((state (vector 0)))
    (for-each (lambda (letter)
                (vector-set! state 0 (+ (vector-ref state 0) (char->integer letter)))
                (%draw! state))
              (string->list (format #f "~a" seed)))
    state))

; The run's chance cannot be copied, so a copy of it first gives it a state.
(define (copy-random-state . given)
  (let ((state (if (null? given) *random-state* (car given))))
    (unless (vector-ref state 0) (vector-set! state 0 (base:random (expt 2 53))))
    (vector (vector-ref state 0))))

(define (make-random-state . seed)
  (if (null? seed) (copy-random-state) (seed->random-state (car seed))))
