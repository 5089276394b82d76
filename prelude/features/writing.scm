; The words that other dialects write with. (require 'printf) brings SLIB's printf instead.

(feature (reach everywhere))

(define (printf pattern . arguments) (display (apply format #f pattern arguments)))
(define (fprintf port pattern . arguments) (display (apply format #f pattern arguments) port))
(define simple-format format)
(define (write-string text . port) (apply display (string-append text) port))
(define flush-output-port force-output)

(define (displayln value . port)
  (apply display value port)
  (apply newline port))
