; The dialects' ways to load and to evaluate. Bambin's own load knows every kind of macro.

(feature (reach everywhere) (loads) (uses slib))

(define (%source name)
  (let ((with-suffix (string-append name (scheme-file-suffix))))
    (if (file-exists? with-suffix) with-suffix name)))

(define (slib:load name) (load (%source name)))
(define slib:load-source slib:load)
(define slib:load-compiled slib:load)
(define macro:load slib:load)
(define defmacro:load slib:load)
(define load-from-path slib:load)
(define load-relative load)
(define primitive-load load)

(define (try-load name) (and (file-exists? (%source name)) (begin (slib:load name) #t)))

(define-syntax include
  (syntax-rules () ((_ name ...) (begin (load name) ...))))

(define (slib:eval form) (eval form))
(define base:eval slib:eval)
(define macro:eval slib:eval)
(define defmacro:eval slib:eval)
(define primitive-eval slib:eval)

; The forms of a file, or #f if there is none to read.
(define (%forms-of name)
  (let ((text (%file-text name)))
    (and text
         (let ((port (open-input-string text)))
           (do ((form (read port) (read port)) (forms '() (cons form forms)))
               ((eof-object? form) (reverse forms)))))))

(define (slib:eval-load name evaluate)
  (let* ((path (%source name))
         (forms (%forms-of path)))
    ; With no file, load says why.
    (if forms
        (with-load-pathname path (lambda () (for-each evaluate forms)))
        (load path))))

(define (defmacro:expand* form)
  (require 'defmacroexpand)
  (if (provided? 'defmacroexpand)
      ((eval 'defmacro:expand*) form)
      (%unsupported 'defmacro:expand*)))

; Hygiene renames with aliases that no datum can hold.
(define (macro:expand form) (%unsupported 'macro:expand))
