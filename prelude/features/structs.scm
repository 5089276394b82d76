; MzScheme's define-struct. Racket's struct is made of the same parts.

(feature (reach everywhere))

; An instance is a vector of its type and its fields. Unless it is transparent, and so compared by
; its contents, a record hides that vector. A type is its name, its size and its ancestors.
(define %hidden-type (list 'struct))

(define (%make-type name count parent)
  (cons* name (+ count (if parent (cadr parent) 0)) (if parent (cons parent (cddr parent)) '())))

; The vector of an instance of the type, or #f.
(define (%contents value type)
  (let ((contents (if (%record? value %hidden-type) (%record-ref value %hidden-type 1) value)))
    (and (vector? contents)
         (> (vector-length contents) (cadr type))
         (let ((own (vector-ref contents 0)))
           (and (or (eq? own type) (and (list? own) (memq type own))) contents)))))

(define (%constructor type transparent?)
  (lambda fields
    (unless (= (length fields) (cadr type)) (%miscount (car type)))
    (let ((contents (apply vector type fields)))
      (if transparent? contents (%record %hidden-type contents)))))

; Gives (procedure vector index argument...) the field that has so many after it.
(define (%on-field word procedure type after)
  (lambda (value . arguments)
    (apply procedure (or (%contents value type) (%refuse word value)) (- (cadr type) after) arguments)))

(define-syntax define-struct
  (syntax-rules ()
    ((_ (name parent) fields option ...)
     (%name-struct %define-struct "make-" name parent fields option ...))
    ((_ name fields option ...) (%name-struct %define-struct "make-" name #f fields option ...))))

; syntax-rules cannot build names, so this hands them to the macro that it is given.
(define-macro (%name-struct next prefix name parent fields . options)
  (define (named . parts)
    (string->symbol (apply string-append (map (lambda (part) (format #f "~a" part)) parts))))
  (define (name-of field) (if (pair? field) (car field) field))
  (define (opens? option) (member option '(#:transparent #:prefab #f (make-inspector))))
  (define unknown
    (find (lambda (option) (not (or (opens? option) (memq option '(#:mutable #:inspector))))) options))
  (when unknown (%unsupported unknown))
  (cons* next
         (named "struct:" name)
         (and parent (named "struct:" parent))
         name
         (named prefix name)
         (named name "?")
         (and (any opens? options) #t)
         (map (lambda (field after)
                (list (named name "-" (name-of field)) (named "set-" name "-" (name-of field) "!") after))
              fields
              (reverse (iota (length fields))))))

(define-syntax %define-struct
  (syntax-rules ()
    ((_ type parent name constructor predicate transparent? (reader writer after) ...)
     (begin
       (define type (%make-type 'name (length '(reader ...)) parent))
       (define constructor (%constructor type transparent?))
       (define predicate (let ((kind type)) (lambda (value) (and (%contents value kind) #t))))
       (define reader (%on-field 'reader vector-ref type after)) ...
       (define writer (%on-field 'writer vector-set! type after)) ...))))
