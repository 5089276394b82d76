; The words on numbers and on time that several dialects share.

(feature (names current-time) (reach everywhere))

(define exact inexact->exact)
(define inexact exact->inexact)
(define (exact-integer? value) (and (integer? value) (exact? value)))
(define (exact-rational? value) (and (rational? value) (exact? value)))
(define (exact-nonnegative-integer? value) (and (exact-integer? value) (>= value 0)))
(define (nan? number) (not (= number number)))
(define (finite? number) (rational? (+ number 0)))
(define (infinite? number) (not (or (finite? number) (nan? number))))
(define floor-remainder modulo)
(define (floor-quotient one other) (quotient (- one (modulo one other)) other))
(define (floor/ one other) (values (floor-quotient one other) (modulo one other)))
(define truncate-quotient quotient)
(define truncate-remainder remainder)
(define (truncate/ one other) (values (quotient one other) (remainder one other)))

(define (exact-integer-sqrt n)
  (unless (exact-nonnegative-integer? n) (%wrong 'exact-integer-sqrt 'natural n))
  (let loop ((root (ash 1 (quotient (+ (integer-length n) 1) 2))))
    (if (> (* root root) n)
        (loop (quotient (+ root (quotient n root)) 2))
        (values root (- n (* root root))))))

; Clocks count the run's fuel, so that a program does the same on every machine.
(define (runtime) (%seconds))
(define (current-inexact-milliseconds) (* 1000 (%seconds)))
(define (current-milliseconds) (exact (floor (current-inexact-milliseconds))))
(define current-jiffy current-milliseconds)
(define (jiffies-per-second) 1000)

; The date is the first day of 1970. Chance sets the hour, since scripts seed their own with it.
(define %start #f)

(define (current-time)
  (unless %start (set! %start (random 86400)))
  (+ %start (quotient (current-milliseconds) 1000)))

(define current-seconds current-time)
(define difftime -)
(define offset-time +)
(define real-time current-inexact-milliseconds)
(define get-internal-run-time current-milliseconds)
(define get-internal-real-time current-milliseconds)
(define internal-time-units-per-second 1000)
