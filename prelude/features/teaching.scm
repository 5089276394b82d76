; DrRacket's teaching languages, without their pictures. A test that fails is a warning.

(feature (names htdp htdp/bsl htdp/bsl+ htdp/isl htdp/isl+ htdp/asl) (uses structs exceptions) (opens racket))

(define-syntax define-struct
  (syntax-rules () ((_ name fields) (%name-struct %define-struct "make-" name #f fields #:transparent))))

(define %posn (%make-type 'posn 2 #f))
(define make-posn (%constructor %posn #t))
(define posn-x (%on-field 'posn-x vector-ref %posn 1))
(define posn-y (%on-field 'posn-y vector-ref %posn 0))
(define (posn? value) (and (%contents value %posn) #t))
(define (member wanted items) (pair? (base:member wanted items)))
(define member? member)

(define (check-expect found expected)
  (unless (equal? found expected) (%warn 'check-expect found "≠" expected)))

(define (%near? one other margin)
  (cond ((and (number? one) (number? other)) (<= (abs (- one other)) margin))
        ((eq? one other))
        ((and (pair? one) (pair? other))
         (and (%near? (car one) (car other) margin) (%near? (cdr one) (cdr other) margin)))
        ((and (vector? one) (vector? other)) (%near? (vector->list one) (vector->list other) margin))
        (else (equal? one other))))

(define (check-within found expected margin)
  (unless (%near? found expected margin) (%warn 'check-within found "≠" expected)))

(define (check-member-of found . choices)
  (unless (member found choices) (%warn 'check-member-of found "∉" choices)))

(define (check-range found low high)
  (unless (<= low found high) (%warn 'check-range found "∉" (list low high))))

(define (check-satisfied found test) (unless (test found) (%warn 'check-satisfied found)))

(define-syntax check-error
  (syntax-rules () ((_ form message ...) (%check-error (lambda () form) message ...))))

(define (%check-error thunk . message)
  (%trying (lambda () (%warn 'check-error (thunk) "≠" 'error))
           (lambda (error)
             (unless (or (null? message) (equal? (exn-message error) (car message)))
               (%warn 'check-error (exn-message error) "≠" (car message))))))
