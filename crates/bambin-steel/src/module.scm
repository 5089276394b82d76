;; Bambin's special forms as Steel's macros, for scripts that Steel reads. They only arrange calls:
;; the checks and the work are the runtime's. `module.rs` appends the other words and the exports.

(require "bambin/declare")
;; Steel expands a private macro too late for a `define` in its operands.
(provide load (for-syntax jusqu) (for-syntax %bambin-step) (for-syntax %bambin-body))

(define (%global name) (%%bambin-global %%bambin name))

(define %checked-count (%global '%count))
(define %help (%global '%help))
(define %object (%global '%object))
(define %add (%global '%augmenter))
(define %subtract (%global '%diminuer))
(define %create-world (%global 'creer-monde))
(define %sketch-world (%global 'dessiner-monde))
(define %load (%global 'load))

(define (%count value)
  (if (and (int? value) (>= value 0)) value (%checked-count value)))

(define (%true? value text)
  (if (boolean? value) value (%%bambin-check %%bambin value text #true)))

(define (%unused value text)
  (if (procedure? value) (%%bambin-check %%bambin value text #false) value))

;; A procedure's name among actions has lost its brackets.
(define-syntax %bambin-step
  (syntax-rules ()
    [(_ (head operand ...)) (head operand ...)]
    [(_ name) (%unused name 'name)]))

;; A word with parameters may give one of them back.
(define-syntax %bambin-body
  (syntax-rules ()
    [(_ last) last]
    [(_ action ... last) (begin (%bambin-step action) ... last)]))

;;; Taught words

;; Steel's `define` makes a new variable, and earlier callers keep the old one. So the variable of
;; a taught word holds a caller, which looks up the latest body.
(define %callers (hash))

(define (%caller name)
  (unless (hash-contains? %callers name)
    (set! %callers
          (hash-insert %callers name (lambda operands (apply (%%bambin-body name) operands)))))
  (hash-ref %callers name))

(define (%teach name body)
  (%%bambin-teach %%bambin name (%caller name))
  (%%bambin-set-body! name body)
  void)

(define-syntax apprendre
  (syntax-rules ()
    [(_ (name . parameters) action more ...)
     (begin (%bambin-declare "word" name (%caller 'name))
            (%teach 'name (lambda parameters (%bambin-body action more ...))))]
    [(_ name action more ...)
     (begin (%bambin-declare "word" name (%caller 'name))
            (%teach 'name (lambda () (%bambin-step action) (%bambin-step more) ...)))]))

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
    [(_ turns action more ...) (%repeat (%count turns) (lambda () (%bambin-step action) (%bambin-step more) ... void))]))

(define-syntax tant-que
  (syntax-rules ()
    [(_ test action ...) (%while (lambda () (%true? test 'test)) (lambda () (%bambin-step action) ... void))]))

(define-syntax jusqu-a
  (syntax-rules ()
    [(_ test action ...)
     (%while (lambda () (not (%true? test 'test))) (lambda () (%bambin-step action) ... void))]))

;; Steel reads `jusqu'à` as `jusqu`, then `'à`.
(define-syntax jusqu
  (syntax-rules ()
    [(_ ending operand ...) (jusqu-a operand ...)]))

(define-syntax toujours
  (syntax-rules ()
    [(_ action more ...) (%while (lambda () #true) (lambda () (%bambin-step action) (%bambin-step more) ... void))]))

;; A choice is a call with thunks too. With an inline `if`, Steel panics on a global defined in a
;; branch not taken, and its `jit2` compiler on an `if` among the operands of another's test.
(define (%choose holds? yes no)
  (if holds? (yes) (no)))

(define-syntax si
  (syntax-rules ()
    [(_ test yes) (si test yes void)]
    [(_ test yes no)
     (%choose (%true? test 'test) (lambda () (%bambin-step yes)) (lambda () (%bambin-step no)))]))

;; Steel expands `(faire)` even where a variable has that name, so it must not pass for a call.
(define-syntax faire
  (syntax-rules ()
    [(_ action more ...) (begin (%bambin-step action) (%bambin-step more) ...)]))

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
    [(_) (%help)]
    [(_ topic) (%help 'topic)]))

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
    [(_ name amount) (mettre name (%add name amount))]))

(define-syntax diminuer
  (syntax-rules ()
    [(_ name) (diminuer name 1)]
    [(_ name amount) (mettre name (%subtract name amount))]))

;;; Building

(define (%create-world-of width height . numbering)
  (%%bambin-teach %%bambin 'limite-x width)
  (%%bambin-teach %%bambin 'limite-y height)
  (apply %create-world numbering))

;; An import is a copy, so only a macro can reach the script's own `limite-x`. A name that
;; `datum->syntax` joins from two parts escapes hygiene.
(define-syntax creer-monde
  (syntax-rules ()
    [(_ numbering ...)
     (%create-world-of (datum->syntax limite- x) (datum->syntax limite- y) numbering ...)]))

(define-syntax dessiner-monde
  (syntax-rules ()
    [(_ operand ...)
     (let ([world (%sketch-world operand ...)])
       (set! (datum->syntax limite- x) (%global 'limite-x))
       (set! (datum->syntax limite- y) (%global 'limite-y))
       world)]))

(define (%object-name written)
  (%object (if (pair? written) (cadr written) written)))

(define-syntax creer-objet
  (syntax-rules ()
    [(_ name) (begin (%bambin-declare "object" name (%object-name 'name))
                     (%object-name 'name)
                     void)]))

;; The reader and the writer of a limit at the top level, as the running script knows it.
(define (%accessors name)
  (call-with-exception-handler (lambda (_) #false) (lambda () (%%bambin-link name))))

;; A `define` in the file makes a new variable, which the running script would not see. So its own
;; limits are then set to the file's.
(define (load file)
  ;; Steel panics on a variable that is declared past the last one defined.
  (eval '(define %%bambin-last #false))
  (let* ([names '("limite-x" "limite-y")]
         [before (map %accessors names)]
         [is-ours (and (equal? file "bambin-init.scm") (not (path-exists? file)))]
         [value (if is-ours (%load file) (#%prim.load file))])
    (map (lambda (name old)
           (when (and old (cadr old))
             ((cadr old) (if is-ours (%global (string->symbol name)) ((car (%accessors name)))))))
         names
         before)
    value))
