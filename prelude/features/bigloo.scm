; The words of Bigloo that its modules start with.

(feature (names bigloo))

(define (display* . values) (for-each display values))
(define (write* . values) (for-each write values))

(define (fprint port . values)
  (for-each (lambda (value) (display value port)) values)
  (newline port)
  (if (null? values) '() (last values)))

(define (print . values) (apply fprint (current-output-port) values))
