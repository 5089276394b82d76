; The first lines of other dialects' files. The reader has already obeyed their exports.

(feature (names srfi-0 srfi) (reach everywhere) (uses slib))

(define-syntax export (syntax-rules () ((_ name ...) (begin))))
(define-syntax re-export (syntax-rules () ((_ name ...) (begin))))
(define-syntax declare (syntax-rules () ((_ hint ...) (begin))))

;;; Guile.

(define-syntax use-modules
  (syntax-rules () ((_ module ...) (require 'ice-9/boot-9 'module ...))))

(define-syntax use-syntax
  (syntax-rules () ((_ module) (use-modules module))))

(define-syntax define-module
  (syntax-rules () ((_ name option ...) (begin (provide 'name) (use-modules) (%options option ...)))))

(define-syntax %options
  (syntax-rules (:use-module)
    ((_) (begin))
    ((_ #:use-module module option ...) (begin (use-modules module) (%options option ...)))
    ((_ :use-module module option ...) (%options #:use-module module option ...))
    ((_ #:autoload module names option ...) (%options #:use-module module option ...))
    ((_ other option ...) (%options option ...))))

(define-syntax define-public
  (syntax-rules () ((_ part ...) (define part ...))))

(define-syntax defmacro-public
  (syntax-rules () ((_ part ...) (defmacro part ...))))

(define (current-module) (interaction-environment))
(define (command-line) (list (%current-file)))
(define program-arguments command-line)
(define (cond-expand-provide module features) (apply provide features))

; Guile's and MzScheme's take a symbol, and SCM's the bare name.
(define-syntax defined?
  (syntax-rules () ((_ name module ...) (%as-dialect-asks %defined? quote name))))

(define-macro (%as-dialect-asks test quoter name)
  (list test (if (or (pair? name) (provided? '(or guile mzscheme))) name (list quoter name))))

;;; MzScheme and Bigloo.

(define-syntax require-library
  (syntax-rules () ((_ file collection ...) (require 'mzlib (list 'lib file)))))

; DrRacket's R5RS has these two.
(define-syntax #%require
  (syntax-rules () ((_ module ...) (require 'module ...))))

(define-syntax #%provide (syntax-rules () ((_ name ...) (begin))))

; The reader has put the body of MzScheme's module after it.
(define-syntax module
  (syntax-rules (lib)
    ((_ name (lib part ...)) (begin (provide 'name) (require 'mzscheme '(lib part ...))))
    ((_ name (clause ...) ...) (begin (provide 'name) (require 'bigloo) (%bigloo clause ...) ...))
    ((_ name language) (begin (provide 'name) (require 'language)))))

(define-syntax %bigloo
  (syntax-rules (import use load include library)
    ((_ import module ...) (begin (%bigloo-import module) ...))
    ((_ use module ...) (%bigloo import module ...))
    ((_ load module ...) (%bigloo import module ...))
    ((_ include file ...) (begin (load file) ...))
    ((_ library name ...) (require 'name ...))
    ((_ other part ...) (begin))))

(define-syntax %bigloo-import
  (syntax-rules ()
    ((_ (name ... module path)) (require (if (%provided? 'module) 'module '(file path))))
    ((_ module) (require '(module)))))

;;; R6RS and R7RS.

(define-syntax import
  (syntax-rules () ((_ module ...) (require 'module ...))))

(define-syntax define-library
  (syntax-rules () ((_ name part ...) (begin (provide 'name) part ...))))

(define-syntax library
  (syntax-rules () ((_ name part ...) (define-library name part ...))))

;;; Chicken and Gauche.

(define-syntax use
  (syntax-rules () ((_ module ...) (require 'module ...))))

(define-syntax require-extension
  (syntax-rules () ((_ module ...) (require 'module ...))))

;;; SRFI-0.

(define-syntax cond-expand
  (syntax-rules () ((_ clause ...) (%first-that-holds begin clause ...))))

(define-macro (%first-that-holds sequence . clauses)
  (let ((clause (find (lambda (clause) (%holds? (car clause))) clauses)))
    (cons sequence (if clause (cdr clause) '()))))

(define (%holds? condition)
  (cond ((symbol? condition) (or (eq? condition 'else) (provided? condition)))
        ((eq? (car condition) 'library) (%provided? (cadr condition)))
        ((eq? (car condition) 'and) (every %holds? (cdr condition)))
        ((eq? (car condition) 'or) (any %holds? (cdr condition)))
        ((eq? (car condition) 'not) (not (%holds? (cadr condition))))
        (else (%refuse 'cond-expand condition))))
