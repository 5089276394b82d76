; SLIB's and Guile's records. A type is its name, then its fields.

(feature (names record) (reach everywhere) (opens legacy))

(define (%distinct word fields)
  (if (and (list? fields) (every symbol? fields) (equal? fields (delete-duplicates fields eq?)))
      fields
      (%refuse word fields)))

(define (make-record-type name fields . printer)
  (cons name (list-copy (%distinct 'make-record-type fields))))

(define (%index word type field)
  (+ 1 (or (list-index (lambda (known) (eq? known field)) (cdr type)) (%refuse word field))))

(define (record-constructor type . given)
  (let ((indexes (map (lambda (field) (%index 'record-constructor type field))
                      (if (null? given) (cdr type) (%distinct 'record-constructor (car given)))))
        (blanks (map not (cdr type))))
    (lambda contents
      (unless (= (length contents) (length indexes)) (%miscount (car type)))
      (let ((record (apply %record type blanks)))
        (for-each (lambda (index value) (%record-set! record type index value)) indexes contents)
        record))))

(define (record-predicate type) (lambda (value) (%record? value type)))

(define (record-accessor type field)
  (let ((index (%index 'record-accessor type field)))
    (lambda (record) (%record-ref record type index))))

(define (record-modifier type field)
  (let ((index (%index 'record-modifier type field)))
    (lambda (record value) (%record-set! record type index value))))
