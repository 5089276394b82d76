;; What a script's `apprendre` and `variable` do to Steel's variables. It is part of the module.
;;
;; In Bambin, a global name is one variable for ever, and `apprendre` reaches it from anywhere. In
;; Steel, each `define` makes a new variable, which is local inside a procedure. So a taught word is
;; kept in all its variables, and where Steel's rules would give another result, the word fails.
;;
;; `%bambin-declare` calls the procedures named `%declare-…` with a name, the number of the script,
;; and the getter and the setter of the variable that it has just defined, or else #false. For a
;; variable that it does not define, the last is whether a macro of the script's wrote the name.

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

;; Only the accessor of a local variable captures anything.
(define (%local? accessor)
  (%%bambin-captures %%bambin accessor))

;; Steel goes on naming a module that has failed, so where it names one, the top level is asked.
(define (%top-level? name get)
  (and (not (%local? get))
       (or (not (current-module))
           (let ([top (%accessors name)]) (and top (eq? ((car top)) (get)))))))

;; A check of the top level compiles code, which is too slow for each turn of a loop.
(define %passed (hashset))

(define (%check-once key check)
  (unless (hashset-contains? %passed key)
    (check)
    (set! %passed (hashset-insert %passed key))))

;;; Taught words

;; A variable that cannot follow holds a caller of the latest body. Such is a module's, whose imports
;; are copies, and one that has the name of a primitive.
(define %callers (hash))

(define (%caller name)
  (unless (hash-contains? %callers name)
    (set! %callers
          (hash-insert %callers name (lambda operands (apply (%%bambin-body name) operands)))))
  (hash-ref %callers name))

;; The script, the definition and the module of each word, and the setter of its latest local variable.
(define %scripts (hash))
(define %definitions (hash))
(define %in-module (hash))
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
  (when (%exported? name) (%replace-exports name body))
  (for-each (lambda (spelling) (%%bambin-set-body! spelling body)) (%spellings name)))

(define (%spellings name)
  (or (hash-try-get %spellings-by-name name) (list name)))

(define (%teach name definition body outline)
  (%set-body! name body)
  ;; The names in a word that a procedure teaches may be no globals.
  (set! %definitions (hash-insert %definitions name (and (not (%local? body)) definition)))
  (set! %in-module (hash-insert %in-module name (current-module)))
  (set! %outlines (hash-insert %outlines name (cons body outline)))
  void)

(define (%exported? name)
  (hash-contains? %spellings-by-name name))

;; Each `require` copies a module's exports again, from a table that Steel keeps in a global.
(define (%replace-exports name value)
  (for-each (lambda (table)
              (for-each (lambda (spelling)
                          (when (hash-contains? ((car table)) spelling)
                            ((cadr table) (hash-insert ((car table)) spelling value))))
                        (%spellings name)))
            %loaded-tables))

;; Their accessors. Finding them compiles code, which is too slow for each turn of a loop.
(define %loaded-tables '())

(define (%find-tables)
  (set! %loaded-tables (filter pair? (map %accessors %export-tables))))

;; A script may put back the word that it had replaced.
(define (%follow-assignment name get)
  (when (and (%%bambin-body name) (%exported? name) (procedure? (get)) (%top-level? name get))
    (unless (%follows? name (get))
      (%set-body! name (get)))))

;; Each `require` makes new variables, and the words of earlier scripts keep the former ones. This
;; export is true until a script that teaches has seen it.
(define %bambin-is-newly-required #true)
(provide %bambin-is-newly-required)
(define %last-require 0)

(define (%note-require script)
  (let ([mark (%accessors '%bambin-is-newly-required)])
    (when (and mark (cadr mark) ((car mark)))
      ((cadr mark) #false)
      (set! %last-require script)
      (%follow-imports))))

(define (%follow-imports)
  (for-each (lambda (name)
              (let ([top (%accessors name)])
                (when (and top (cadr top) (eq? ((car top)) (%%bambin-body name)))
                  (%%bambin-follow! name (cadr top)))))
            (filter %exported? (hash-keys->list %%bambin-bodies))))

(define (%declare-word name script get set)
  ;; This also pads the globals, for a word that calls one which its script teaches further on.
  (%check-once (list 'script script) (lambda () (%note-require script)))
  (when (and set (%local? get))
    (%follow-locally name set))
  (%check-once (list 'word name script)
               (lambda ()
                 (when (%exported? name) (%find-tables))
                 (cond [(or (not get) (%local? get))
                        (when (and (%exported? name) (not (%%bambin-body name)))
                          (%outdate name %last-require))
                        (%reach-top-level name)]
                       [(%top-level? name get)
                        (unless (%%bambin-body name) (%outdate name script))
                        (when set (%%bambin-follow! name set))]
                       [(%exported? name)
                        (unless (%%bambin-body name) (%outdate name script))
                        (%reach-top-level name)])
                 (for-each (lambda (other) (unless (eq? other name) (%reach-top-level other)))
                           (%spellings name))))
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

(define %variables (hash))

;; Steel renames a macro's own `define`, but not its `variable`, which could hide one of its operands'.
(define (%declare-variable name script get is-macros-own)
  (when (and is-macros-own (%local? get))
    (%refuse 'macro name))
  (when (%top-level? name get)
    (set! %variables (hash-insert %variables name #true))
    (%follow-assignment name get)
    (%outdate name script)
    (%watch-anew)))

;; An object takes the place of a variable of its name.
(define (%declare-object name script get _)
  (cond [(not (hash-contains? %variables name)) void]
        [(and get (%top-level? name get))
         (set! %variables (hash-remove %variables name))
         (%outdate name script)]
        [else (%refuse 'local name)]))

;; At the top level, a branch of `si` defines a global. Here it is a procedure.
(define (%declare-in-branch name script)
  (%check-once (list 'branch name script)
               (lambda () (when (%accessors name) (%refuse 'local name)))))

;; The words of earlier scripts would go on with the former variable of that name.
(define (%outdate name script)
  (let* ([is-limit (member name '(limite-x limite-y))]
         [names (cons name (if is-limit '(creer-monde créer-monde) '()))])
    (for-each (lambda (word)
                (when (and (< (hash-ref %scripts word) script)
                           ;; A module's other names are its own.
                           (or is-limit (%exported? name) (not (hash-ref %in-module word)))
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
        [(symbol? (cadr form))
         (and (not (eq? (cadr form) name)) (%free? name (cons 'let (cddr form))))]
        [(%any? binds? (cadr form))
         (%any? (lambda (it) (and (binds? it) (pair? (cdr it)) (%free? name (cadr it)))) (cadr form))]
        [else (in-body? (cdr form))]))

(define (%defines? name form)
  (and (pair? form)
       (member (car form) '(define variable))
       (pair? (cdr form))
       (eq? name (if (pair? (cadr form)) (caadr form) (cadr form)))))
