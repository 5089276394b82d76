;; The part of the module that needs Scheme: macros, and whatever calls a script's procedures.
;; A name that starts with %% is a native. `module.rs` appends the other words and their exports.

(require-builtin bambin/natives)
(require "bambin/declare")
(provide load (for-syntax jusqu))

(define oui #true)
(define non #false)
(define monde (%%world))
(define limite-x (%%width))
(define limite-y (%%height))

;;; Taught words

;; Steel's `define` makes a new variable, and earlier callers keep the old one. So the variable of
;; a taught word holds a caller, which looks up the latest body.
(define %bodies (hash))
(define %callers (hash))

(define (%caller name)
  (unless (hash-contains? %callers name)
    (set! %callers
          (hash-insert %callers name (lambda operands (apply (hash-ref %bodies name) operands)))))
  (hash-ref %callers name))

(define (%teach name body)
  (%%apprendre name)
  (set! %bodies (hash-insert %bodies name body))
  void)

(define-syntax apprendre
  (syntax-rules ()
    [(_ (name . parameters) action more ...)
     (begin (%bambin-declare "word" name (%caller 'name))
            (%teach 'name (lambda parameters action more ...)))]
    [(_ name action more ...)
     (begin (%bambin-declare "word" name (%caller 'name))
            (%teach 'name (lambda () action more ...)))]))

;;; Control

;; A loop is a call with a thunk. Steel takes exponential time to compile nested named lets.
;; The thunk's last action is no tail call, so that its errors point at the script.
(define (%repeat turns body)
  (when (> turns 0)
    (body)
    (%repeat (- turns 1) body)))

(define (%while holds? body)
  (when (holds?)
    (body)
    (%while holds? body)))

(define-syntax repeter
  (syntax-rules ()
    [(_ turns action more ...) (%repeat (%%repeter turns) (lambda () action more ... void))]))

(define-syntax tant-que
  (syntax-rules ()
    [(_ test action ...) (%while (lambda () (%%true? test 'test)) (lambda () action ... void))]))

(define-syntax jusqu-a
  (syntax-rules ()
    [(_ test action ...)
     (%while (lambda () (not (%%true? test 'test))) (lambda () action ... void))]))

;; Steel reads `jusqu'à` as `jusqu`, then `'à`.
(define-syntax jusqu
  (syntax-rules ()
    [(_ ending operand ...) (jusqu-a operand ...)]))

(define-syntax toujours
  (syntax-rules ()
    [(_ action more ...) (%while (lambda () #true) (lambda () action more ... void))]))

;; A choice is a call with thunks too. With an inline `if`, Steel panics on a global defined in a
;; branch not taken, and its `jit2` compiler on an `if` among the operands of another's test.
(define (%choose holds? yes no)
  (if holds? (yes) (no)))

(define-syntax si
  (syntax-rules ()
    [(_ test yes) (si test yes void)]
    [(_ test yes no) (%choose (%%true? test 'test) (lambda () yes) (lambda () no))]))

(define-syntax faire
  (syntax-rules ()
    [(_) void]
    [(_ action ...) (begin action ...)]))

(define-syntax et
  (syntax-rules ()
    [(_) #true]
    [(_ test more ...) (si test (et more ...) #false)]))

(define-syntax ou
  (syntax-rules ()
    [(_) #false]
    [(_ test more ...) (si test #true (ou more ...))]))

(define-syntax aide
  (syntax-rules ()
    [(_) (%print (%%aide))]
    [(_ topic) (%print (%%aide 'topic))]))

;;; Variables

(define-syntax variable
  (syntax-rules ()
    [(_ name value more ...) (define name value more ...)]))

;; Steel's `set!` gives the former value, which a prompt would print.
(define-syntax mettre
  (syntax-rules ()
    [(_ name value) (begin (set! name value) void)]))

(define-syntax augmenter
  (syntax-rules ()
    [(_ name) (augmenter name 1)]
    [(_ name amount) (mettre name (+ (%%augmenter name) (%%augmenter amount)))]))

(define-syntax diminuer
  (syntax-rules ()
    [(_ name) (diminuer name 1)]
    [(_ name amount) (mettre name (- (%%diminuer name) (%%diminuer amount)))]))

;;; Wrappers. Each takes a native that takes the span of the call and the list of operands.

(define (%frame)
  (if (hash-contains? %bodies 'voir-le-monde) ((hash-ref %bodies 'voir-le-monde)) (%%frame)))

(define (%act native call operands)
  (when (native call operands) (%frame))
  (%%check-life/at call '()))

(define (%action native)
  (lambda operands (%act native (current-function-span) operands)))

(define (%going-back count-steps)
  (lambda operands
    (let ([call (current-function-span)])
      (%repeat (count-steps call operands) (lambda () (%act %%step-back/at call '()))))))

(define (%print text)
  (display text)
  void)

(define (%printing native)
  (lambda operands (%print (native (current-function-span) operands))))

(define (%asking native)
  (lambda operands
    (let* ([call (current-function-span)]
           [question (native call operands)])
      (unless (equal? question "") (displayln question))
      (let* ([answer (%%answer/at call (list (read-line (current-input-port))))]
             [numeral (%%numeral answer)])
        (or (and numeral (string->number numeral)) answer)))))

;; Children teach `gauche` and `droite` as words. Such a word still stands for its side.
(define (%taking-sides native)
  (define (name-of value)
    (let ([names (filter (lambda (name) (eq? value (hash-ref %callers name)))
                         (if (procedure? value) (hash-keys->list %callers) '()))])
      (if (null? names) value (car names))))
  (lambda operands (native (current-function-span) (map name-of operands))))

;;; Building

;; An import is a copy, so only a macro can reach the script's own `limite-x`. A name that
;; `datum->syntax` joins from two parts escapes hygiene.
(define-syntax creer-monde
  (syntax-rules ()
    [(_) (%%creer-monde (datum->syntax limite- x) (datum->syntax limite- y))]
    [(_ numbering) (%%creer-monde (datum->syntax limite- x) (datum->syntax limite- y) numbering)]))

(define-syntax dessiner-monde
  (syntax-rules ()
    [(_ operand ...)
     (begin (%%dessiner-monde operand ...)
            (set! (datum->syntax limite- x) (%%width))
            (set! (datum->syntax limite- y) (%%height))
            (%%world))]))

(define-syntax creer-objet
  (syntax-rules ()
    [(_ name) (begin (%bambin-declare "object" name (%%object-name 'name))
                     (%%creer-objet (%%object-name 'name)))]))

(define (%start-afresh)
  (define (voir-le-monde) (%frame))
  %INIT%
  void)

(define (load file)
  (if (and (equal? file "bambin-init.scm") (not (path-exists? file)))
      (%start-afresh)
      (#%prim.load file)))
