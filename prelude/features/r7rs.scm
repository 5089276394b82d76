; What R6RS and R7RS mean by words that every program has, or lacks. Both reports are only in part.

(feature (names r7rs scheme/base scheme/write scheme/read scheme/char scheme/cxr scheme/lazy
                scheme/inexact scheme/eval scheme/file scheme/load scheme/repl scheme/time
                scheme/process-context scheme/r5rs
                rnrs/control rnrs/sorting rnrs/io/simple rnrs/unicode
                rnrs/mutable-pairs rnrs/mutable-strings rnrs/r5rs)
         (uses sequences srfi-1))

(define (square number) (* number number))
(define (boolean=? one . others) (every (lambda (other) (eq? one other)) others))
(define symbol=? boolean=?)
(define char-foldcase char-downcase)
(define string-foldcase string-downcase)
(define (digit-value letter) (string->number (string letter)))
(define (make-promise value) (if (%promise? value) value (delay value)))
(define (promise? value) (%promise? value))
(define (eof-object) (read (open-input-string "")))
(define (environment . modules) (interaction-environment))
(define (string-copy text . bounds) (list->string (apply string->list text bounds)))
(define (string->list text . bounds) (%part (base:string->list text) bounds))
(define (vector->list items . bounds) (%part (base:vector->list items) bounds))

(define (member wanted items . same)
  (if (null? same) (base:member wanted items) (find-tail (lambda (item) ((car same) wanted item)) items)))

(define (assoc key entries . same)
  (if (null? same) (base:assoc key entries) (find (lambda (entry) ((car same) key (car entry))) entries)))
