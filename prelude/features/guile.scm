; What a header of Guile's decides, and Guile's words that a child could write by mistake.

(feature (names guile) (uses array common-list-functions) (opens random))

(define (make-array value . bounds) (%filled value bounds))
(define (delete! unwanted items) (delete unwanted items))
(define (delq! unwanted items) (delete-if (lambda (item) (eq? item unwanted)) items))
(define delv! delq!)
(define filter! delete-if-not)
(define *unspecified* (if #f #f))
(define (const value) (lambda ignored value))
(define (negate test) (lambda arguments (not (apply test arguments))))
(define (and=> value procedure) (and value (procedure value)))

(define (compose . procedures) (%composed procedures))

(define (%composed procedures)
  (fold-right (lambda (outer inner)
                (lambda arguments (call-with-values (lambda () (apply inner arguments)) outer)))
              values
              procedures))

(define-syntax while
  (syntax-rules () ((_ test body ...) (do () ((not test) #f) body ...))))
