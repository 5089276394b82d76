;; What a script's `apprendre` and `variable` do to Steel's variables. It is part of the module.
;;
;; In Bambin, a global name is one variable for ever, and `apprendre` reaches it from anywhere. In
;; Steel, each `define` makes a new variable, which is local inside a procedure. So a taught word is
;; kept in all its variables, and where Steel's rules would give another result, the word fails.
;;
;; `%bambin-declare` calls some of these with a name, the number of the script, and a setter of the
;; variable that the name means at that place. A setter gives the former value.

(define (%refuse reason . names)
  (%%bambin-refuse %%bambin reason names))

;; Steel panics on a variable that is declared past the last one defined.
(define %padding '(define %%bambin-last #false))

;; The getter and the setter of the name at the top level, as the running script knows it.
;; There are none while a registered module loads, where Steel's `eval` fails.
(define (%accessors name)
  (call-with-exception-handler (lambda (_) #false)
                               (lambda ()
                                 (eval %padding)
                                 (%%bambin-accessors name))))

;; Only the setter of a local variable captures anything.
(define (%local? set)
  (%%bambin-captures %%bambin set))

;; Steel goes on naming a module that has failed, so where it names one, the top level is tried.
(define (%top-level? name set)
  (and (not (%local? set))
       (or (not (current-module))
           (let* ([top (%accessors name)]
                  [value (set %top-level?)]
                  [is-seen (and top (eq? ((car top)) %top-level?))])
             (set value)
             is-seen))))

;; A check of the top level compiles code, which is too slow for each turn of a loop.
(define %passed (hashset))

(define (%check-once key check)
  (unless (hashset-contains? %passed key)
    (check)
    (set! %passed (hashset-insert %passed key))))

;;; Taught words

;; A module's variable holds a caller of the latest body, since its imports are copies.
(define %callers (hash))

(define (%caller name)
  (unless (hash-contains? %callers name)
    (set! %callers
          (hash-insert %callers name (lambda operands (apply (%%bambin-body name) operands)))))
  (hash-ref %callers name))

;; The script and the definition of each word, and the setter of its latest local variable.
(define %scripts (hash))
(define %definitions (hash))
(define %local-setters (hash))

;; Each body with its outline, which holds until a program teaches the word again.
(define %outlines (hash))

(define (%outline-of name procedure)
  (let ([taught (hash-try-get %outlines name)])
    (and taught
         (cdr taught)
         (%follows? name procedure)
         (eq? (car taught) (%%bambin-body name))
         ((cdr taught)))))

(define (%follows? name procedure)
  (or (eq? procedure (%caller name)) (eq? procedure (%%bambin-body name))))

(define (%set-body! name body)
  (%%bambin-teach %%bambin name body)
  (%%bambin-set-body! name body))

(define (%teach name definition body outline)
  (%set-body! name body)
  (set! %definitions (hash-insert %definitions name definition))
  (set! %outlines (hash-insert %outlines name (cons body outline)))
  void)

;; `set` is #false where the script has already declared the word.
(define (%declare-word name script set)
  (when (and set (%local? set))
    (%follow-locally name set))
  (%check-once (list 'word name script)
               (lambda ()
                 (cond [(or (not set) (%local? set)) (%reach-top-level name)]
                       [(%top-level? name set)
                        (unless (%%bambin-body name) (%outdate name script))
                        (%%bambin-follow! name set)])))
  (set! %scripts (hash-insert %scripts name script)))

;; Each call of a procedure makes another local variable, so only the latest keeps its setter.
(define (%follow-locally name set)
  (let ([former (hash-try-get %local-setters name)])
    (if former
        (former (%caller name))
        (%%bambin-follow! name (lambda (body) ((hash-ref %local-setters name) body)))))
  (set! %local-setters (hash-insert %local-setters name set)))

;; A variable of the application's or of Steel's cannot follow: Steel may have inlined its value.
(define (%reach-top-level name)
  (let ([top (%accessors name)])
    (cond [(or (not top) (%follows? name ((car top)))) void]
          [(%%bambin-is-exported %%bambin ((car top))) (%%bambin-follow! name (cadr top))]
          [else (%refuse 'local name)])))

;;; Variables

(define (%declare-variable name script set)
  (when (%top-level? name set)
    (%outdate name script)
    (when (eq? name 'monde)
      (%watch (car (%accessors name))))))

;; At the top level, a branch of `si` defines a global. Here it is a procedure.
(define (%declare-in-branch name script _)
  (%check-once (list 'branch name script)
               (lambda () (when (%accessors name) (%refuse 'local name)))))

;; The words of earlier scripts would go on with the former variable of that name.
(define (%outdate name script)
  (let ([names (if (member name '(limite-x limite-y)) (list name 'creer-monde 'créer-monde) (list name))])
    (for-each (lambda (word)
                (when (and (< (hash-ref %scripts word) script)
                           (eq? (%%bambin-body word) (car (hash-ref %outlines word)))
                           (%any? (lambda (it) (%free? it (hash-ref %definitions word))) names))
                  (%set-body! word (lambda _ (%refuse 'outdated word name)))))
              (hash-keys->list %definitions))))

(define (%any? holds? items)
  (and (pair? items) (or (holds? (car items)) (%any? holds? (cdr items)))))

(define (%among? name names)
  (if (pair? names) (or (eq? name (car names)) (%among? name (cdr names))) (eq? name names)))

;; Whether a form uses the name without binding it. An unknown macro is taken to bind nothing.
(define (%free? name form)
  (define (in-body? forms)
    (and (not (%any? (lambda (it) (%defines? name it)) forms))
         (%any? (lambda (it) (%free? name it)) forms)))
  (define (binds? binding)
    (and (pair? binding) (eq? (car binding) name)))
  (cond [(not (and (pair? form) (pair? (cdr form))))
         (if (pair? form) (%free? name (car form)) (eq? form name))]
        [(eq? (car form) 'quote) #false]
        [(member (car form) '(lambda define apprendre))
         (and (not (%among? name (cadr form))) (in-body? (cddr form)))]
        [(not (member (car form) '(let let* letrec do))) (in-body? form)]
        [(symbol? (cadr form)) (and (not (eq? (cadr form) name)) (%free? name (cons 'let (cddr form))))]
        [(%any? binds? (cadr form))
         (%any? (lambda (it) (and (binds? it) (pair? (cdr it)) (%free? name (cadr it)))) (cadr form))]
        [else (in-body? (cdr form))]))

(define (%defines? name form)
  (and (pair? form)
       (member (car form) '(define variable))
       (pair? (cdr form))
       (eq? name (if (pair? (cadr form)) (caadr form) (cadr form)))))
