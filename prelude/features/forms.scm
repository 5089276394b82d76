; The special forms that most dialects add to R5RS.

(feature (reach everywhere)
         (names srfi-2 srfi/2 srfi/srfi-2 and-let* ice-9/and-let-star 2.ss
                srfi-8 srfi/8 srfi/srfi-8 receive ice-9/receive 8.ss
                srfi-11 srfi/11 srfi/srfi-11 let-values 11.ss
                srfi-16 srfi/16 srfi/srfi-16 scheme/case-lambda
                srfi-26 srfi/26 srfi/srfi-26 26.ss
                srfi-39 srfi/39 srfi/srfi-39
                srfi/6 srfi/srfi-6 srfi/9 srfi/srfi-9 9.ss srfi/23 ice-9/syncase ice-9/r5rs
                defmacro.ss mzlib/defmacro compatibility/defmacro))

(define-syntax λ
  (syntax-rules () ((_ part ...) (lambda part ...))))

(define-syntax named-lambda
  (syntax-rules () ((_ (name . parameters) body ...) (lambda parameters body ...))))

(define-syntax define-syntax-rule
  (syntax-rules ()
    ((_ (name . pattern) documentation ... template)
     (define-syntax name (syntax-rules () ((_ . pattern) template))))))

(define-syntax let/cc
  (syntax-rules () ((_ name body ...) (call/cc (lambda (name) body ...)))))

(define-syntax let/ec
  (syntax-rules () ((_ part ...) (let/cc part ...))))

(define call/ec call/cc)
(define call-with-escape-continuation call/cc)

(define-syntax begin0
  (syntax-rules () ((_ first rest ...) (let ((result first)) rest ... result))))

(define-syntax and-let*
  (syntax-rules ()
    ((_ ()) #t)
    ((_ () body ...) (let () body ...))
    ((_ ((name value))) value)
    ((_ ((value))) value)
    ((_ (name)) name)
    ((_ ((name value) more ...) body ...) (let ((name value)) (and name (and-let* (more ...) body ...))))
    ((_ ((value) more ...) body ...) (and value (and-let* (more ...) body ...)))
    ((_ (name more ...) body ...) (and name (and-let* (more ...) body ...)))))

;;; Several values.

(define-syntax receive
  (syntax-rules ()
    ((_ parameters value body ...) (call-with-values (lambda () value) (lambda parameters body ...)))))

(define-syntax let*-values
  (syntax-rules ()
    ((_ () body ...) (let () body ...))
    ((_ ((parameters value) more ...) body ...)
     (receive parameters value (let*-values (more ...) body ...)))))

; Every value is computed before any name is bound.
(define-syntax let-values
  (syntax-rules ()
    ((_ () body ...) (let () body ...))
    ((_ (binding) body ...) (let*-values (binding) body ...))
    ((_ ((parameters value) more ...) body ...)
     (let ((held value)) (let-values (more ...) (receive parameters held body ...))))))

(define-syntax define-values
  (syntax-rules ()
    ((_ (name ...) value)
     (begin
       (define name #f) ...
       (receive rest value
         (unless (= (length rest) (length '(name ...))) (%miscount 'define-values))
         (begin (set! name (car rest)) (set! rest (cdr rest))) ...)))))

;;; Procedures.

(define-syntax case-lambda
  (syntax-rules ()
    ((_ (parameters body ...) ...) (%by-count (cons 'parameters (lambda parameters body ...)) ...))))

(define (%by-count . clauses)
  (define (fits? parameters arguments)
    (cond ((pair? parameters) (and (pair? arguments) (fits? (cdr parameters) (cdr arguments))))
          ((null? parameters) (null? arguments))
          (else #t)))
  (lambda arguments
    (let ((clause (find (lambda (clause) (fits? (car clause) arguments)) clauses)))
      (if clause (apply (cdr clause) arguments) (%miscount 'case-lambda)))))

(define-syntax cut
  (syntax-rules () ((_ part ...) (%cut #f () () part ...))))

(define-syntax cute
  (syntax-rules () ((_ part ...) (%cut #t () () part ...))))

(define-syntax %cut
  (syntax-rules (<> <...>)
    ((_ now? (slot ...) (done ...)) (lambda (slot ...) (apply done ... '())))
    ((_ now? (slot ...) (done ...) <...>) (lambda (slot ... . rest) (apply done ... rest)))
    ((_ now? (slot ...) (done ...) <> part ...) (%cut now? (slot ... new) (done ... new) part ...))
    ((_ #f slots (done ...) value part ...) (%cut #f slots (done ... value) part ...))
    ((_ #t slots (done ...) value part ...) (let ((held value)) (%cut #t slots (done ... held) part ...)))))

;;; Parameters.

; Given this and a value, a parameter converts the value. Given it twice, it swaps its own.
(define (%secret) #f)

(define (make-parameter value . converter)
  (let* ((convert (if (null? converter) values (car converter)))
         (value (convert value)))
    (lambda arguments
      (case (length arguments)
        ((0) value)
        ((1) (set! value (convert (car arguments))))
        ((2) (convert (cadr arguments)))
        (else (let ((old value)) (set! value (caddr arguments)) old))))))

(define-syntax parameterize
  (syntax-rules ()
    ((_ ((parameter value) ...) body ...)
     (%parameterize (list parameter ...) (list value ...) (lambda () body ...)))))

(define (%parameterize parameters given thunk)
  (define (port? parameter) (memq parameter (list current-input-port current-output-port)))
  (define held
    (map (lambda (parameter value)
           (cond ((not (port? parameter)) (parameter %secret value))
                 (((if (eq? parameter current-input-port) input-port? output-port?) value) value)
                 (else (%wrong 'parameterize 'port value))))
         parameters
         given))
  (define (swap!)
    (set! held (map (lambda (parameter value)
                      (if (port? parameter) (%swap-port value) (parameter %secret %secret value)))
                    parameters
                    held)))
  (dynamic-wind swap! thunk swap!))
