;; What Bambin's natives need of Steel, written in Steel. Every name starts with %%bambin, and
;; `natives.rs` has those that are not defined here.

(define %%bambin-void void)
(define %%bambin-false (void? 0))

;; Modules cannot see these macros, so the form that each gives waits for one of Steel's later rounds.
(define-syntax %%bambin-later
  (syntax-rules ()
    [(_ transformer operand ...) (transformer operand ...)]))

(define (%%bambin-run)
  (%%bambin-begin %%bambin)
  (let next ([form (%%bambin-next-form %%bambin)])
    (when form
      (form)
      (next (%%bambin-next-form %%bambin)))))

(define (%%bambin-publish)
  (%%bambin-end %%bambin))

(define (%%bambin-repeat turn count)
  (if (> count 0) (turn turn count) void))

(define (%%bambin-while turn)
  (turn turn))

;;; Shared names

;; Steel reuses the place of a variable that no global's code reads. So a setter that is kept reads
;; its variable too, as an operand of this.
(define (%%bambin-first value _) value)

;; The getter and the setter of a global. Steel has no setter for what its library defines.
(define (%%bambin-accessors name)
  (let ([setter (list 'lambda '(%value) (list '%%bambin-first name (list 'set! name '%value)))])
    (list (eval (list 'lambda '() name))
          (call-with-exception-handler (lambda (_) #false) (lambda () (eval setter))))))

;; The latest body of each word that a script has taught, and the setters of the variables that
;; hold it, by its name.
(define %%bambin-bodies (hash))
(define %%bambin-followers (hash))

(define (%%bambin-body name)
  (hash-try-get %%bambin-bodies name))

(define (%%bambin-followers-of name)
  (or (hash-try-get %%bambin-followers name) '()))

(define (%%bambin-follow! name set)
  (set! %%bambin-followers
        (hash-insert %%bambin-followers name (cons set (%%bambin-followers-of name)))))

(define (%%bambin-set-body! name body)
  (set! %%bambin-bodies (hash-insert %%bambin-bodies name body))
  (for-each (lambda (set) (set body)) (%%bambin-followers-of name)))

;; A program has given the name that value.
(define (%%bambin-update-body! name value)
  (when (%%bambin-body name)
    (%%bambin-set-body! name value)))

;; The runtime's own references to accessors would not keep their variables.
(define %%bambin-links (hash))

;; The accessors by which a program shares a global.
(define (%%bambin-link text)
  (let* ([name (string->symbol text)]
         [accessors (%%bambin-accessors name)]
         [set (cadr accessors)])
    (set! %%bambin-links (hash-insert %%bambin-links name accessors))
    (list (car accessors)
          (and set (lambda (value) (set value) (%%bambin-update-body! name value))))))

;; The thunks by which `module.scm` keeps a script's `monde` and the current world the same.
(define %%bambin-on-new-world (box (lambda () void)))
(define %%bambin-before-word (box (lambda () void)))

;; The first value of `%link` in `module.scm`, which reaches the globals that `register` has made.
(define %%bambin-first-link
  (list (lambda () monde)
        (lambda () void)
        (lambda (world width height)
          (when (or (void? monde) (%%bambin-is-world %%bambin monde)) (set! monde world))
          (%%bambin-first limite-x (set! limite-x width))
          (%%bambin-first limite-y (set! limite-y height)))))

(define %%bambin-defined (box #false))

(define (%%bambin-define name value)
  (set-box! %%bambin-defined value)
  (eval (list 'define (string->symbol name) '(#%prim.unbox %%bambin-defined)))
  (%%bambin-update-body! (string->symbol name) value)
  (%%bambin-link name))

;; Each link is a getter and the value that it last gave. The answer is '() if that still holds.
(define (%%bambin-poll . links)
  (cons (current-input-port)
        (cons (current-output-port)
              (map (lambda (link)
                     (let ([value ((car link))])
                       (if (eq? value (cadr link)) '() (list value))))
                   links))))

;;; Procedures that cross. `values.rs` knows each kind by the one value that it captures.

(define (%%bambin-export handle)
  (lambda operands
    ((unbox %%bambin-before-word))
    (%%bambin-call-in %%bambin handle operands)))

;; `apply` refuses a continuation.
(define (%%bambin-apply function operands)
  (cond [(null? operands) (function)]
        [(null? (cdr operands)) (function (car operands))]
        [else (apply function operands)]))

(define (%%bambin-import function)
  (lambda operands
    (let* ([call (%%bambin-call-out %%bambin function operands)]
           [value (%%bambin-apply (cadr call) (cddr call))])
      (%%bambin-come-back %%bambin (car call) value))))

;; The runtime needs a bare continuation. This one goes on through Steel's own `call/cc`, so that a
;; jump also leaves the application's `dynamic-wind` and `parameterize`.
(define (%%bambin-capture receiver)
  (call/cc (lambda (return) (return (#%prim.call/cc (lambda (bare) (return (receiver bare))))))))

;; A native that waits for a call gets (value), or else (#false error): Steel cannot unwind past it.
(define (%%bambin-run-job job)
  (call-with-exception-handler (lambda (error) (list #false error))
                               (lambda () (list (apply (car job) (cdr job))))))

;; In the order of `Tool` in `vm.rs`.
(define %%bambin-tools
  (list #%prim.apply
        #%prim.transduce
        (mapping %%bambin-run-job)
        (into-list)
        #%prim.string->symbol
        #%prim.current-function-span
        #%prim.vector
        vector->list
        procedure?
        %%bambin-capture
        (lambda (text) (eval-string text))
        %%bambin-link
        %%bambin-define
        %%bambin-poll
        %%bambin-export
        %%bambin-import
        (lambda (procedure operands) (%%bambin-give-back %%bambin (apply procedure operands)))
        (lambda operands (%%bambin-call-other %%bambin operands))
        (lambda () (%%bambin-answer %%bambin))
        (lambda () ((unbox %%bambin-on-new-world)))))

%%bambin-tools
