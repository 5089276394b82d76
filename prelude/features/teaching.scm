; DrRacket's teaching languages, without their pictures. A test that fails is a warning.

(feature (names htdp htdp/bsl htdp/bsl+ htdp/isl htdp/isl+ htdp/asl) (uses structs) (opens racket))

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

(define (check-within found expected margin)
  (unless (<= (abs (- found expected)) margin) (%warn 'check-within found "≠" expected)))
