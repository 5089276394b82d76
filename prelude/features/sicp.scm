; DrRacket's language for SICP.

(feature (names sicp neil/sicp sicp.ss) (opens textbook))

(define nil '())
(define (inc number) (+ number 1))
(define (dec number) (- number 1))
