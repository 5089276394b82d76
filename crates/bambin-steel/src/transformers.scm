;; The macros of `module.scm` that `syntax-rules` cannot write.
;;
;; They join Steel's own, such as `struct`, which a module cannot export. They see their operands
;; with every `syntax-rules` macro already expanded. `module.rs` replaces the name in capitals.

(provide %transformers-loaded)
(define %transformers-loaded #true)

;; Steel accepts `begin-for-syntax` only beside a `defmacro`.
(defmacro (%unused form) form)

(begin-for-syntax
  (eval
   '(begin
      (define (%bambin-operands form) (cdr (syntax-e form)))

      ;; The name that starts a form, or else #false. The `quote` of 'x is no syntax object.
      (define (%bambin-operator form)
        (let ([items (syntax-e form)])
          (and (pair? items)
               (list? items)
               (syntax? (first items))
               (symbol? (syntax-e (first items)))
               (first items))))

      (define (%bambin-add! set item) (set-box! set (hashset-insert (unbox set) item)))

      ;; The names of words, which are sure to be variables.
      (define %bambin-words (box (hashset)))

      ;; (%bambin-know NAME ...) adds to them.
      (define (%bambin-know form)
        (map (lambda (name) (%bambin-add! %bambin-words (syntax->datum name)))
             (%bambin-operands form))
        '(begin void))

      ;; The number of the script that is being compiled, and what it has declared so far.
      (define %bambin-script (box 0))
      (define %bambin-source (box #false))
      (define %bambin-declared (box (hashset)))

      (define (%bambin-has? key) (hashset-contains? (unbox %bambin-declared) key))

      ;; A place is (start end source). Steel gives the same text the same source.
      (define (%bambin-script-at kind place)
        (when (or (not (equal? (third place) (unbox %bambin-source))) (%bambin-has? (cons kind place)))
          (set-box! %bambin-script (+ (unbox %bambin-script) 1))
          (set-box! %bambin-source (third place))
          (set-box! %bambin-declared (hashset)))
        (%bambin-add! %bambin-declared (cons kind place))
        (unbox %bambin-script))

      ;; (%bambin-refuse-bound NAME) fails where NAME is a parameter, or bound by a `let`. Steel
      ;; renames such a name in a template. It knows the parameters of a `define` one round late.
      (define (%bambin-refuse-bound form)
        (let* ([name (syntax->datum (first (%bambin-operands form)))]
               [template (#%expand-syntax-case (list name) (hash '%unused 0) (hash))])
          (unless (equal? (syntax->datum template) (list name))
            (error name "is a local variable here: give it another name"))
          '(begin void)))

      ;; Steel does not compile a `set!` of a global that has the name of one of its primitives.
      (define (%bambin-setter-of name)
        (and (not (string-contains? PRIMITIVES (string-append " " (symbol->string (syntax->datum name)) " ")))
             (list 'lambda '(%value) (list '%%bambin-first name (list 'set! name '%value)))))

      ;; Steel gives all that a macro's template holds the place of the macro's call.
      (define (%bambin-share-place? one other)
        (let ([place (syntax-span one)])
          (and (< (first place) (second place)) (equal? place (syntax-span other)))))

      ;; The syntax object of each name in a form.
      (define (%bambin-names form)
        (let ([items (if (syntax? form) (syntax-e form) form)])
          (cond [(pair? items) (append (%bambin-names (car items)) (%bambin-names (cdr items)))]
                [(and (symbol? items) (syntax? form)) (list form)]
                [else '()])))

      ;; (%bambin-refuse-capture "HERE" REFUSE 'PARAMETERS 'BODY) calls REFUSE if a macro of the
      ;; script's wrote a parameter, and its operands use that name. Steel does not rename it.
      (define (%bambin-refuse-capture form)
        (let* ([parts (%bambin-operands form)]
               [is-macros (lambda (name) (%bambin-share-place? name (first parts)))]
               [names (lambda (quoted) (%bambin-names (last (syntax-e quoted))))]
               [own (map syntax-e (filter is-macros (names (third parts))))]
               [is-captured (lambda (name) (and (member (syntax-e name) own) (not (is-macros name))))]
               [captured (if (null? own) '() (filter is-captured (names (last parts))))])
          (if (null? captured)
              '(begin void)
              (list (second parts) ''macro (list 'quote (first captured))))))

      ;; (%bambin-declare KIND NAME PROCEDURE [VALUE]) defines NAME as VALUE, unless this script has
      ;; already: Steel refuses a second definition. Then it calls PROCEDURE, as `names.scm` says.
      ;; NAME may be quoted.
      (define (%bambin-declare form)
        (let* ([parts (%bambin-operands form)]
               [kind (syntax->datum (first parts))]
               [written (second parts)]
               [name (if (pair? (syntax-e written)) (last (syntax-e written)) written)]
               [key (list kind (syntax->datum name))]
               [script (%bambin-script-at kind (syntax-span name))]
               [call (lambda accessors (append (list (third parts) (list 'quote name) script) accessors))]
               [getter (list 'lambda '() name)])
          (cond [(not (symbol? (second key))) '(begin void)]
                [(= (length parts) 3) (call getter (%bambin-share-place? name (first parts)))]
                [(%bambin-has? key) (call #false #false)]
                [else
                 (%bambin-add! %bambin-declared key)
                 (%bambin-add! %bambin-words (second key))
                 (list 'begin
                       (list 'define name (last parts))
                       (list '%%bambin-later '%bambin-refuse-bound name)
                       (call getter (%bambin-setter-of name)))])))

      ;; (%bambin-allow-recursion 'VALUE) defines an unused procedure if VALUE holds a `lambda`. Steel lets
      ;; the definitions of a body see later ones only if one of them is plainly a procedure's.
      (define %bambin-procedures (box 0))

      (define (%bambin-holds-lambda? form)
        (pair? (filter (lambda (name) (member (syntax-e name) '(lambda #%plain-lambda λ)))
                       (%bambin-names form))))

      (define (%bambin-allow-recursion form)
        (let ([name (string-append "%bambin-unused-" (number->string (unbox %bambin-procedures)))])
          (set-box! %bambin-procedures (+ (unbox %bambin-procedures) 1))
          (if (%bambin-holds-lambda? (%bambin-operands form))
              (list 'define (string->symbol name) '(lambda () void))
              '(begin void))))

      ;; (%bambin-definitions PROCEDURE 'FORM) calls PROCEDURE for each name that FORM defines.
      (define (%bambin-definitions form)
        (let ([parts (%bambin-operands form)])
          (cons 'begin (cons 'void (%bambin-calls-for (first parts) (last (syntax-e (second parts))))))))

      (define (%bambin-calls-for procedure form)
        (let* ([items (syntax-e form)]
               [head (and (%bambin-operator form) (pair? (cdr items)) (syntax-e (first items)))])
          (cond [(member head '(define variable))
                 (let ([name (or (%bambin-operator (second items)) (second items))]
                       [script (%bambin-script-at "branch" (syntax-span form))])
                   (list (list '%%bambin-later '%bambin-refuse-bound name)
                         (list procedure (list 'quote name) script)))]
                [(member head '(faire begin if when unless))
                 (apply append (map (lambda (it) (%bambin-calls-for procedure it)) (cdr items)))]
                [else '()])))

      ;; The operators of this source that no macro of the script's own has taken, each as
      ;; (kind name place).
      (define %bambin-marks (box (hashset)))
      (define %bambin-marked-source (box #false))

      (define (%bambin-mark! kind name place)
        (unless (equal? (third place) (unbox %bambin-marked-source))
          (set-box! %bambin-marks (hashset))
          (set-box! %bambin-marked-source (third place)))
        (%bambin-add! %bambin-marks (list kind name place)))

      ;; (%bambin-mark-form "NAME" CHECK) stands before each use of a special form. It calls CHECK
      ;; with what NAME means there as a variable, which a template could not write.
      (define (%bambin-mark-form form)
        (let* ([parts (%bambin-operands form)]
               [name (string->symbol (syntax->datum (first parts)))])
          (%bambin-mark! 'form name (syntax-span (first parts)))
          (list (second parts) (list 'quote name) name)))

      ;; (%bambin-mark-calls CALL ...) gets a copy of each short call.
      (define (%bambin-mark-calls form)
        (map (lambda (call)
               (let ([head (%bambin-operator call)])
                 (when head
                   (%bambin-mark! 'call (syntax->datum head) (syntax-span head)))))
             (%bambin-operands form))
        '(begin void))

      ;; Code that gives an expression as a list, or else #false. A special form starts with its
      ;; name as a string, and a call with the name and the value of its operator.
      (define (%bambin-outline-of expression may-be-variable)
        (let* ([items (syntax-e expression)]
               [head (%bambin-operator expression)]
               [name (and head (syntax->datum head))]
               [is-marked (lambda (kind)
                            (hashset-contains? (unbox %bambin-marks)
                                               (list kind name (syntax-span head))))])
          (cond [(or (number? items) (and may-be-variable (symbol? items))) expression]
                [(not head) #false]
                [(is-marked 'form)
                 (%bambin-outline-list (list (symbol->string name))
                                       (cdr items)
                                       (member name '(repeter répéter)))]
                [(and (is-marked 'call) (hashset-contains? (unbox %bambin-words) name))
                 (%bambin-outline-list (list (list 'quote name) head) (cdr items) #true)]
                [else #false])))

      (define (%bambin-outline-list start operands may-be-variables)
        (let ([outlines (map (lambda (it) (%bambin-outline-of it may-be-variables)) operands)])
          (and (not (member #false outlines)) (cons '#%prim.list (append start outlines)))))

      ;; (%bambin-outline "NAME" '(OPERAND ...)) is a thunk that gives the outline of that special
      ;; form, or #false if it holds more than special forms, calls of words, numbers and variables.
      (define (%bambin-outline form)
        (let* ([parts (%bambin-operands form)]
               [operands (syntax-e (last (syntax-e (second parts))))]
               [outline (%bambin-outline-list (list (first parts)) operands #false)])
          (and outline (list 'lambda '() outline))))))
  (map (lambda (name) (register-macro-transformer! name "default"))
       '("%bambin-know" "%bambin-declare" "%bambin-refuse-bound" "%bambin-refuse-capture"
         "%bambin-definitions"
         "%bambin-allow-recursion" "%bambin-mark-form" "%bambin-mark-calls" "%bambin-outline")))
