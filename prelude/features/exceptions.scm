; Handlers, as R7RS, Guile and MzScheme spell them. They get what the program raises and its calls
; of error. A mistake that Bambin finds, like a limit, always ends the run.

(feature (names srfi-34 srfi/34 srfi/srfi-34) (reach everywhere))

(define %error-type (list 'error))
(define %throw-type (list 'throw))
(define (%reasons error) (%record-ref error %error-type 1))
(define (%handlers) #f)

(define (with-exception-handler handler thunk)
  (set! %on-error (lambda reasons (raise (%record %error-type reasons))))
  (%with-mark %handlers (cons handler (%mark %handlers '())) thunk))

(define (%give-up value)
  (cond ((error-object? value) (apply %error (%reasons value)))
        ((%record? value %throw-type) (apply %error (%record-ref value %throw-type 1)))
        (else (%error value))))

(define (raise-continuable value)
  (let ((handlers (%mark %handlers '())))
    (if (null? handlers)
        (%give-up value)
        (%with-mark %handlers (cdr handlers) (lambda () ((car handlers) value))))))

(define (raise value)
  (raise-continuable value)
  (%give-up value))

; Leaves the thunk before it calls the handler.
(define (%trying thunk handler)
  ((call/cc
    (lambda (leave)
      (with-exception-handler
       (lambda (value) (leave (lambda () (handler value))))
       (lambda () (let ((result (thunk))) (lambda () result))))))))

;;; R7RS.

(define (error-object? value) (%record? value %error-type))
(define error? error-object?)
(define (error-object-message error) (if (null? (%reasons error)) "" (car (%reasons error))))
(define (error-object-irritants error) (if (null? (%reasons error)) '() (cdr (%reasons error))))

(define-syntax guard
  (syntax-rules (else)
    ((_ (name clause ... (else last ...)) body ...)
     (%trying (lambda () body ...) (lambda (name) (cond clause ... (else last ...)))))
    ((_ (name clause ...) body ...) (guard (name clause ... (else (raise name))) body ...))))

;;; Guile.

(define (throw key . arguments) (raise (%record %throw-type (cons key arguments))))

(define (catch key thunk handler)
  (%trying thunk
           (lambda (value)
             (let ((thrown (cond ((%record? value %throw-type) (%record-ref value %throw-type 1))
                                 ((error-object? value)
                                  (list 'misc-error #f "~A" (list (exn-message value)) #f))
                                 (else (list '%exception value)))))
               (if (memq key (list #t (car thrown))) (apply handler thrown) (raise value))))))

;;; MzScheme.

(define exn? error-object?)
(define exn:fail? error-object?)

(define (exn-message error)
  (let ((who (error-object-message error))
        (rest (error-object-irritants error)))
    (if (and (symbol? who) (pair? rest) (string? (car rest)))
        (format #f "~a: ~a" who (apply format #f rest))
        (apply string-append (format #f "~a" who) (map (lambda (reason) (format #f " ~s" reason)) rest)))))

(define-syntax with-handlers
  (syntax-rules ()
    ((_ ((test handler) ...) body ...)
     (%with-handlers (list (cons test handler) ...) (lambda () body ...)))))

(define (%with-handlers clauses thunk)
  (%trying thunk
           (lambda (value)
             (let ((clause (find (lambda (clause) ((car clause) value)) clauses)))
               (if clause ((cdr clause) value) (raise value))))))
