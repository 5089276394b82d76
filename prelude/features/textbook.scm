; What coursework takes from MIT Scheme without asking. A beginner could write these names by
; mistake, so they wait until the program has made a procedure with define.

(feature (reach scheme) (uses srfi-1))

(define true #t)
(define false #f)
(define (square number) (* number number))
(define (cube number) (* number number number))
(define (first items) (car items))
(define (second items) (cadr items))
(define (third items) (caddr items))
(define (fourth items) (cadddr items))
(define (rest items) (cdr items))
(define (except-last-pair items) (drop-right items 1))
(define (void . ignored) (if #f #f))
(define user-initial-environment (interaction-environment))
(define system-global-environment user-initial-environment)
