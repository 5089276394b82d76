; Runs each list of forms on standard input in a module of its own, and ends its output with a
; form feed. Bambin's control words are given their meaning for booleans.

(define bambin-words
  '((use-modules (srfi srfi-1) (srfi srfi-9) (ice-9 format) (ice-9 rdelim)
                  ((rnrs lists) #:select (fold-left)))
    (define-syntax-rule (repeter count body ...) (do ((n count (- n 1))) ((<= n 0)) body ...))
    (define-syntax-rule (tant-que test body ...) (let loop () (when test body ... (loop))))
    (define-syntax-rule (si part ...) (if part ...))
    (define-syntax-rule (et part ...) (and part ...))
    (define-syntax-rule (ou part ...) (or part ...))
    (define pas not)))

(let next ((forms (read)))
  (unless (eof-object? forms)
    (let ((module (make-fresh-user-module)))
      (for-each (lambda (form) (eval form module)) (append bambin-words forms)))
    (write-char #\page)
    (next (read))))
