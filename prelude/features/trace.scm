; MzScheme's and Racket's trace. A tail call is shown as any other.

(feature (names trace.ss mzlib/trace racket/trace))

(define %originals '())
(define (%depth) #f)

(define (%show mark depth value)
  (do ((column 0 (+ column 1))) ((> column depth)) (display (if (even? column) mark " ")))
  (write value)
  (newline))

(define (%original procedure) (cond ((assq procedure %originals) => cdr) (else procedure)))

(define (%traced name procedure)
  (define (traced . arguments)
    (let ((depth (%mark %depth 0)))
      (%show ">" depth (cons name arguments))
      (call-with-values (lambda () (%with-mark %depth (+ depth 1) (lambda () (apply procedure arguments))))
                        (lambda results
                          (for-each (lambda (result) (%show "<" depth result)) results)
                          (apply values results)))))
  (set! %originals (cons (cons traced procedure) %originals))
  traced)

(define-syntax trace
  (syntax-rules () ((_ name ...) (begin (set! name (%traced 'name (%original name))) ...))))

(define-syntax untrace
  (syntax-rules () ((_ name ...) (begin (set! name (%original name)) ...))))
