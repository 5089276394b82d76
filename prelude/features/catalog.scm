; Where require looks for what is not built in: SLIB's catalogue, then the program's own modules.

(feature (reach everywhere) (loads) (uses slib loading))

(define *catalog* #f)

; Gives entries the shapes that the manual shows, with whole paths.
(define (%resolve vicinity entries)
  (define (place part) (if (string? part) (in-vicinity vicinity part) part))
  (map (lambda (entry)
         (cond ((not (list? entry)) (cons (car entry) (place (cdr entry))))
               ((= (length entry) 2) (cons (car entry) (place (cadr entry))))
               (else (map place entry))))
       entries))

(define (%entries-in vicinity name)
  (%resolve vicinity (apply append (or (%forms-of (in-vicinity vicinity name)) '()))))

; SLIB's mklibcat would write a file, so its table is read as data. It starts with the feature null.
(define (%table-in form)
  (and (list? form)
       (pair? form)
       (if (and (pair? (car form)) (eq? (caar form) 'null))
           form
           (any %table-in form))))

(define (%installed folder)
  (append (%entries-in folder "sitecat")
          (%resolve folder (or (%table-in (%forms-of (in-vicinity folder "mklibcat.scm"))) '()))))

(define (catalog:get feature)
  (unless *catalog*
    (set! *catalog*
          (append (%entries-in (user-vicinity) "usercat")
                  (if (%library-folder) (%installed (%library-folder)) '()))))
  (cond ((assq feature *catalog*) => cdr)
        (else #f)))

(define (catalog:read vicinity name)
  (catalog:get #f)
  (set! *catalog* (append (%entries-in vicinity name) *catalog*)))

(define (slib:in-catalog? feature)
  (let ((entry (catalog:get feature)))
    (if (symbol? entry) (slib:in-catalog? entry) entry)))

(define slib:require require)
(define (require-if condition feature) (if (provided? condition) (require feature)))
(define slib:require-if require-if)

(define (%being-loaded) #f)

; Files may require one another, and one that fails must not count as provided.
(define (%load-once name thunk)
  (let ((names (%mark %being-loaded '())))
    (unless (or (%provided? name) (member name names))
      (%with-mark %being-loaded (cons name names) thunk)
      (provide name))))

(define (%load-entry feature entry)
  (define (load-apart name) (%load-apart (%source name)))
  (define (load-with loader . arguments)
    (require (car entry))
    (apply (eval loader) (append arguments (cdr entry))))
  (require 'srfi-96)
  (cond ((string? entry) (load-apart entry))
        (else (case (car entry)
                ((source compiled defmacro macro macro-by-example) (for-each load-apart (cdr entry)))
                ((aggregate) (apply require (cdr entry)))
                ((macros-that-work) (load-with 'macwork:load))
                ((syntactic-closures) (load-with 'synclo:load))
                ((syntax-case) (load-with 'syncase:load))
                ((spectral-tristimulus-values) (load-with 'load-ciexyz))
                ((color-names) (load-with 'load-color-dictionary feature))
                (else (%refuse 'require entry))))))

(define (%require-feature feature)
  (let ((entry (catalog:get feature)))
    (cond ((provided? feature))
          ((symbol? entry) (require entry) (when (provided? entry) (provide feature)))
          (entry (%load-once feature (lambda () (%load-entry feature entry))))
          ; SLIB's databases bring in a feature that locks files with it, and work without.
          ((and (eq? feature 'system) (> (length (%mark %being-loaded '())) 1)))
          (else (%lack feature)))))

(define (%require-file name module importer)
  (let ((path (%shortest-path (in-vicinity (program-vicinity) name))))
    (%load-once path (lambda () (%load-apart name)))
    (%import importer module path)))

; The module (game tools) is the file game/tools.scm.
(define (%require-module module importer)
  (let* ((name (%module-name module))
         (suffixes (if (and (eq? (car module) 'lib) (any string? module)) '() '(".scm" ".sld" ".sls" "")))
         (file (find file-exists? (map (lambda (suffix) (string-append name suffix)) suffixes))))
    (if file (%require-file file module importer) (%lack module))))

(define (%require-elsewhere modules importer)
  (for-each (lambda (module)
              (cond ((memq module '(#f new-catalog)) (set! *catalog* #f))
                    ((symbol? module) (%require-feature module))
                    ((pair? module) (%require-module module importer))
                    ((not (string? module)) (%wrong 'require 'symbol module))
                    ((%provided? 'mzscheme) (%require-file module module importer))
                    (else (%no-file))))
            modules))
