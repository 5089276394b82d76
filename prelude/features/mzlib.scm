; MzScheme's libraries. Asking for one does not give back to MzScheme a name that another has taken.

(feature (names mzlib list.ss etc.ss core.ss function.ss functio.ss compat.ss macro.ss
                mzlib/list mzlib/etc mzlib/compat)
         (opens mzscheme))

;;; etc.ss.

(define-syntax recur (syntax-rules () ((_ name bindings body ...) (let name bindings body ...))))
(define-syntax nand (syntax-rules () ((_ test ...) (not (and test ...)))))
(define-syntax nor (syntax-rules () ((_ test ...) (not (or test ...)))))

(define-syntax rec
  (syntax-rules ()
    ((_ (name . parameters) body ...) (rec name (lambda parameters body ...)))
    ((_ name value) (letrec ((name value)) name))))

(define-syntax evcase
  (syntax-rules (else)
    ((_ key (value body ...) ... (else last ...))
     (let ((found key)) (cond ((eqv? found value) body ...) ... (else last ...))))
    ((_ key clause ...) (evcase key clause ... (else (if #f #f))))))

(define-syntax opt-lambda
  (syntax-rules () ((_ parameters body ...) (lambda given (%optional given parameters body ...)))))

(define-syntax %optional
  (syntax-rules ()
    ((_ given () body ...) (if (null? given) (let () body ...) (%miscount 'opt-lambda)))
    ((_ given ((name default) . more) body ...)
     (let ((name (if (null? given) default (car given))) (rest (if (null? given) '() (cdr given))))
       (%optional rest more body ...)))
    ((_ given (name . more) body ...) (%optional given ((name (%miscount 'opt-lambda)) . more) body ...))
    ((_ given name body ...) (let ((name given)) body ...))))

(define (loop-until value done? next procedure)
  (do ((value value (next value))) ((done? value)) (procedure value)))

;;; compat.ss.

(define %properties '())

(define (putprop symbol key value)
  (let ((entry (assoc (cons symbol key) %properties)))
    (if entry
        (set-cdr! entry value)
        (set! %properties (cons (cons (cons symbol key) value) %properties)))))

(define (getprop symbol key . default)
  (let ((entry (assoc (cons symbol key) %properties)))
    (if entry (cdr entry) (and (pair? default) (car default)))))

(define =? =)
(define <? <)
(define >? >)
(define <=? <=)
(define >=? >=)
