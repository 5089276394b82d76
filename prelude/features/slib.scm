; What SLIB's manual asks of an implementation, apart from loading.

(feature (reach everywhere))

;;; Features.

(define slib:features '())
(define *features* '())

(define (feature-eval expression provided?)
  (define (holds? part) (feature-eval part provided?))
  (cond ((not expression) #f)
        ((symbol? expression) (and (provided? expression) #t))
        (else (case (and (pair? expression) (car expression))
                ((and) (every holds? (cdr expression)))
                ((or) (any holds? (cdr expression)))
                ((not) (not (holds? (cadr expression))))
                (else (%refuse 'provided? expression))))))

(define (provided? expression)
  (feature-eval expression
                (lambda (name)
                  (or (%provided? name) (memq name slib:features) (memq name *features*)))))

(define slib:provided? provided?)
(define slib:provide provide)

;;; Vicinities.

(define (make-vicinity folder) folder)
(define (user-vicinity) "")
(define (home-vicinity) #f)
(define (library-vicinity) (or (%library-folder) "slib/"))
(define (implementation-vicinity) (library-vicinity))
(define (vicinity:suffix? letter) (and (memv letter '(#\/ #\\)) #t))
(define (sub-vicinity vicinity name) (string-append vicinity name "/"))
(define in-vicinity string-append)

(define (pathname->vicinity path)
  (do ((end (string-length path) (- end 1)))
      ((or (= end 0) (vicinity:suffix? (string-ref path (- end 1)))) (substring path 0 end))))

(define (%load-pathname) #f)

(define (with-load-pathname path thunk)
  (%with-mark %load-pathname (cons (%current-file) path) thunk))

; A file that is loaded within with-load-pathname has its own vicinity.
(define (program-vicinity)
  (let ((given (%mark %load-pathname #f))
        (file (%current-file)))
    (pathname->vicinity (if (and given (string=? (car given) file)) (cdr given) file))))

;;; Configuration.

(define char-code-limit #x110000)
(define most-positive-fixnum #x7fffffff)
(define slib:tab #\tab)
(define slib:form-feed (integer->char 12))
(define *slib-version* "3")
(define *base-table-implementations* '())
(define (software-type) 'unix)
(define (scheme-implementation-type) 'bambin)
(define (scheme-implementation-version) "1")
(define (scheme-implementation-home-page) #f)
(define (scheme-file-suffix) ".scm")
(define (slib:report-version) (display "slib on bambin on unix\n"))
(define (slib:report . how) (slib:report-version))

;;; Input and output. The manual lets a host answer #f for what it cannot do.

(define (file-exists? name) (and (or (%file-text name) (%port-text name)) #t))
(define (delete-file name) #f)
(define (file-position port . place) #f)
(define (getenv name) #f)
(define (browse-url address) #f)
(define (output-port-width . port) 79)
(define (output-port-height . port) 24)
(define (current-error-port) (%screen))
(define (tmpnam) (string-append "slib_" (symbol->string (gentemp))))

(define (open-file name mode)
  (case (if (string? mode) (string->symbol mode) mode)
    ((r rb) (open-input-file name))
    ((w wb) (open-output-file name))
    (else (%refuse 'open-file mode))))

(define (call-with-open-ports . arguments)
  (let* ((ports (remove procedure? arguments))
         (result (apply (find procedure? arguments) ports)))
    (for-each close-port ports)
    result))

;;; Miscellany.

(define (slib:warn . reasons) (apply %warn reasons))
(define slib:exit exit)
(define (identity value) value)

(define (make-exchanger content)
  (lambda (new)
    (let ((old content))
      (set! content new)
      old)))

;;; Looking into macros.

(define (defmacro? name) (and (symbol? name) (procedure? (%macro name))))

(define (%defmacro-use? form) (and (pair? form) (defmacro? (car form))))

(define (macroexpand-1 form)
  (if (%defmacro-use? form) (apply (%macro (car form)) (cdr form)) form))

(define (macroexpand form)
  (if (%defmacro-use? form) (macroexpand (macroexpand-1 form)) form))
