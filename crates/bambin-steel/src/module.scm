;; Bambin's special forms as Steel's macros, for scripts that Steel reads. They only arrange calls:
;; the checks and the work are the runtime's. `module.rs` appends the other words and the exports,
;; and makes each spelling of a form, such as `répéter`, lead to its macro here, `%bambin-repeter`.

(require "bambin/transformers")
;; Steel expands a private macro too late for a `define` in its operands.
(provide load (for-syntax jusqu) (for-syntax %bambin-step) (for-syntax %bambin-body)
         (for-syntax %bambin-call) (for-syntax %bambin-test) (for-syntax %bambin-turn)
         (for-syntax %bambin-setter))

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

;; Only a short call is marked, since a copy of any form would double the work at each level.
(define-syntax %bambin-call
  (syntax-rules ()
    [(_ (head (inner))) (begin (%bambin-mark-calls (head (inner)) (inner)) (head (inner)))]
    [(_ (head (inner . rest))) (head (inner . rest))]
    [(_ (head operand)) (begin (%bambin-mark-calls (head operand)) (head operand))]
    [(_ (head)) (begin (%bambin-mark-calls (head)) (head))]
    [(_ other) other]))

(define-syntax %bambin-test
  (syntax-rules ()
    [(_ test) (%true? (%bambin-call test) 'test)]))

;; A procedure's name among actions has lost its brackets.
(define-syntax %bambin-step
  (syntax-rules ()
    [(_ (head operand ...)) (%bambin-call (head operand ...))]
    [(_ name) (%unused name 'name)]))

;; A word with parameters may give one of them back.
(define-syntax %bambin-body
  (syntax-rules ()
    [(_ last) last]
    [(_ action ... last) (begin (%bambin-step action) ... last)]))

;; Steel takes `(faire x)` for the macro even where a variable has that name. So each use of a
;; special form first reads that variable, which is the global of `module.rs` if there is no other.
(define (%check-form name value)
  (unless (eq? value %%bambin-form)
    (%refuse 'form name value)))

;;; Taught words

(define-syntax %bambin-apprendre
  (syntax-rules ()
    [(_ (name . parameters) action more ...)
     (begin (%bambin-refuse-capture "here" %refuse 'parameters '(action more ...))
            (%bambin-declare "word" name %declare-word (%caller 'name))
            (%teach 'name
                    '(lambda parameters action more ...)
                    (lambda parameters (%bambin-body action more ...))
                    #false))]
    [(_ name action more ...)
     (begin (%bambin-declare "word" name %declare-word (%caller 'name))
            (%teach 'name
                    '(lambda () action more ...)
                    (lambda () (%bambin-step action) (%bambin-step more) ...)
                    (%bambin-outline "faire" '(action more ...))))]))

;;; Control

;; A loop is a call with a thunk. Steel takes exponential time to compile nested named lets.
;; The thunk's last action is no tail call, so that its errors point at the script.
;;
;; A loop that has proved long offers its other turns to the runtime, as its `outline`.
(define %turns-before-offer 50)

(define (%repeat turns body outline)
  (%repeat-in-steel (min turns %turns-before-offer) body)
  (let ([left (- turns %turns-before-offer)])
    (unless (or (<= left 0) (and outline (%%bambin-run-outline %%bambin %outline-of (outline) left)))
      (%repeat-in-steel left body))))

(define (%repeat-in-steel turns body)
  (when (> turns 0)
    (body)
    (%repeat-in-steel (- turns 1) body)))

(define (%while holds? body outline turns)
  (unless (and outline (= turns %turns-before-offer) (%%bambin-run-outline %%bambin %outline-of (outline)))
    (when (holds?)
      (body)
      (%while holds? body outline (+ turns 1)))))

(define-syntax %bambin-turn
  (syntax-rules ()
    [(_ action ...) (lambda () (%bambin-step action) ... void)]))

(define-syntax %bambin-repeter
  (syntax-rules ()
    [(_ turns action more ...)
     (%repeat (%count turns)
              (%bambin-turn action more ...)
              (%bambin-outline "repeter" '(1 action more ...)))]))

(define-syntax %bambin-tant-que
  (syntax-rules ()
    [(_ test action ...)
     (%while (lambda () (%bambin-test test))
             (%bambin-turn action ...)
             (%bambin-outline "tant-que" '(test action ...))
             0)]))

(define-syntax %bambin-jusqu-a
  (syntax-rules ()
    [(_ test action ...)
     (%while (lambda () (not (%bambin-test test)))
             (%bambin-turn action ...)
             (%bambin-outline "jusqu-a" '(test action ...))
             0)]))

;; Steel reads `jusqu'à` as `jusqu`, then `'à`.
(define-syntax jusqu
  (syntax-rules ()
    [(_ ending operand ...) (%bambin-jusqu-a operand ...)]))

(define-syntax %bambin-toujours
  (syntax-rules ()
    [(_ action more ...)
     (%while (lambda () #true)
             (%bambin-turn action more ...)
             (%bambin-outline "toujours" '(action more ...))
             0)]))

;; A choice is a call with thunks too. With an inline `if`, Steel panics on a global defined in a
;; branch not taken, and its `jit2` compiler on an `if` among the operands of another's test.
(define (%choose holds? yes no)
  (if holds? (yes) (no)))

(define-syntax %bambin-si
  (syntax-rules ()
    [(_ test yes) (%bambin-si test yes void)]
    [(_ test yes no)
     (%choose (%bambin-test test)
              (lambda () (%bambin-definitions %declare-in-branch 'yes) (%bambin-step yes))
              (lambda () (%bambin-definitions %declare-in-branch 'no) (%bambin-step no)))]))

(define-syntax %bambin-faire
  (syntax-rules ()
    [(_ action more ...) (begin (%bambin-step action) (%bambin-step more) ...)]))

(define-syntax %bambin-et
  (syntax-rules ()
    [(_) #true]
    [(_ test more ...) (%bambin-si test (%bambin-et more ...) #false)]))

(define-syntax %bambin-ou
  (syntax-rules ()
    [(_) #false]
    [(_ test more ...) (%bambin-si test #true (%bambin-ou more ...))]))

(define-syntax %bambin-aide
  (syntax-rules ()
    [(_) (%help)]
    [(_ topic) (%help 'topic)]))

;;; Variables

;; The value is hidden, or Steel would put it in the place of a local variable. It mentions the name,
;; or Steel might compute it before the actions above it.
(define-syntax %bambin-variable
  (syntax-rules ()
    [(_ (name . parameters) body ...) (%bambin-variable name (lambda parameters body ...))]
    [(_ name value)
     (begin (%bambin-allow-recursion 'value)
            (define name (%%bambin-first value 'name))
            (%bambin-declare "variable" name %declare-variable))]))

;; Steel's `set!` gives the former value, which a prompt would print.
(define-syntax %bambin-mettre
  (syntax-rules ()
    [(_ name value) (begin (set! name value) (%assigned 'name (lambda () name)))]))

(define (%assigned name get)
  (if (eq? name 'monde) (%watch) (%follow-assignment name get)))

(define-syntax %bambin-augmenter
  (syntax-rules ()
    [(_ name) (%bambin-augmenter name 1)]
    [(_ name amount) (%bambin-mettre name (%add name amount))]))

(define-syntax %bambin-diminuer
  (syntax-rules ()
    [(_ name) (%bambin-diminuer name 1)]
    [(_ name amount) (%bambin-mettre name (%subtract name amount))]))

;;; Building

(define (%create-world-of width height . numbering)
  (%%bambin-teach %%bambin 'limite-x width)
  (%%bambin-teach %%bambin 'limite-y height)
  (apply %create-world numbering))

(define (%check-limits set-width set-height)
  (when (%local? set-width) (%refuse 'local 'limite-x))
  (when (%local? set-height) (%refuse 'local 'limite-y)))

;; `bridge.scm` says why a setter reads.
(define-syntax %bambin-setter
  (syntax-rules ()
    [(_ name) (lambda (value) (%%bambin-first name (set! name value)))]))

;; An import is a copy, so only a macro can reach the script's own `limite-x`. A name that
;; `datum->syntax` joins from two parts escapes hygiene.
(define-syntax %bambin-creer-monde
  (syntax-rules ()
    [(_ numbering ...)
     (begin (%check-limits (%bambin-setter (datum->syntax limite- x))
                           (%bambin-setter (datum->syntax limite- y)))
            (%create-world-of (datum->syntax limite- x) (datum->syntax limite- y) numbering ...))]))

(define-syntax %bambin-dessiner-monde
  (syntax-rules ()
    [(_ operand ...)
     (%set-limits (%bambin-setter (datum->syntax limite- x))
                  (%bambin-setter (datum->syntax limite- y))
                  (%sketch-world operand ...))]))

(define (%set-limits set-width set-height world)
  (unless (%local? set-width) (set-width (%global 'limite-x)))
  (unless (%local? set-height) (set-height (%global 'limite-y)))
  world)

;; The top level's variables that the words depend on: two getters, then a writer. A script may use
;; `monde` for something else.
(define %link-text
  (list 'begin
        %padding
        '(list (lambda () monde)
               (lambda () voir-le-monde)
               (lambda (%world %width %height)
                 (if (%%bambin-is-world %%bambin monde) (set! monde %world) void)
                 (%%bambin-first limite-x (set! limite-x %width))
                 (%%bambin-first limite-y (set! limite-y %height))))))

(define %link %%bambin-first-link)

;; How many globals Steel had when the link was made, and what the getters last gave.
(define %globals 0)
(define %seen-world void)
(define %seen-viewer void)

(define (%relink)
  (set! %link (call-with-exception-handler (lambda (_) %link) (lambda () (eval %link-text))))
  (set! %globals (#%environment-length)))

;; A new variable may take a place that Steel has freed, and leave their number as it was.
(define (%watch-anew)
  (set! %globals 0))

;; Steel tells nobody of a `define` or a `set!`, so each word first looks at these variables.
(define (%watch)
  (unless (= %globals (#%environment-length))
    (%relink))
  (let ([world ((car %link))]
        [viewer ((cadr %link))])
    (unless (eq? viewer %seen-viewer)
      (set! %seen-viewer viewer)
      (when (procedure? viewer)
        (%%bambin-teach %%bambin 'voir-le-monde viewer)))
    (unless (eq? world %seen-world)
      (set! %seen-world world)
      (%%bambin-check-world %%bambin world))))

;; A script may have defined the variables anew, and earlier procedures still read the old ones.
(define (%follow-world)
  (let ([values (map %global '(monde limite-x limite-y))])
    (apply (caddr %link) values)
    (%relink)
    (apply (caddr %link) values)
    (set! %seen-world void)))

(apply (caddr %link) (map %global '(monde limite-x limite-y)))
(set-box! %%bambin-before-word %watch)
(set-box! %%bambin-on-new-world %follow-world)

(define (%object-name written)
  (%object (if (pair? written) (cadr written) written)))

(define-syntax %bambin-creer-objet
  (syntax-rules ()
    [(_ name) (begin (%bambin-declare "object" name %declare-object (%object-name 'name))
                     (%object-name 'name)
                     void)]))

;; A `define` in the file makes a new variable, which the running script would not see. So its own
;; limits are then set to the file's.
(define (load file)
  (let* ([names '(limite-x limite-y)]
         [before (map %accessors names)]
         [is-ours (and (equal? file "bambin-init.scm") (not (path-exists? file)))]
         [value (if is-ours (%load file) (#%prim.load file))])
    (map (lambda (name old)
           (when (and old (cadr old))
             ((cadr old) (if is-ours (%global name) ((car (%accessors name)))))))
         names
         before)
    value))
