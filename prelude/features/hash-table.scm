; SLIB's hash tables, which are vectors of association lists.

(feature (names hash-table) (uses hash) (opens hash))

(define (make-hash-table size) (make-vector size '()))

(define (predicate->hash same?)
  (let ((whole-hash (%hash-for same?)))
    (lambda (key size) (modulo (whole-hash key) size))))

(define (%entry same? key entries) (find (lambda (entry) (same? key (car entry))) entries))

(define (predicate->hash-asso same?)
  (let ((place (predicate->hash same?)))
    (lambda (key table) (%entry same? key (vector-ref table (place key (vector-length table)))))))

(define (hash-inquirer same?)
  (let ((entry-of (predicate->hash-asso same?)))
    (lambda (table key)
      (let ((entry (entry-of key table)))
        (and entry (cdr entry))))))

; Puts a list of entries in the place of the entry of a key.
(define (%replacer same?)
  (let ((place (predicate->hash same?)))
    (lambda (table key new)
      (let* ((index (place key (vector-length table)))
             (entries (vector-ref table index))
             (old (%entry same? key entries)))
        (vector-set! table index (append new (if old (delete old entries eq?) entries)))
        table))))

(define (hash-associator same?)
  (let ((replace! (%replacer same?)))
    (lambda (table key value) (replace! table key (list (cons key value))))))

(define (hash-remover same?)
  (let ((replace! (%replacer same?)))
    (lambda (table key) (replace! table key '()))))

(define (hash-map procedure table)
  (define (change entry) (cons (car entry) (procedure (car entry) (cdr entry))))
  (list->vector (map (lambda (entries) (map change entries)) (vector->list table))))

(define (hash-for-each procedure table)
  (for-each (lambda (entry) (procedure (car entry) (cdr entry)))
            (apply append (reverse (vector->list table)))))

(define (hash-rehasher same?)
  (let ((associate! (hash-associator same?)))
    (lambda (table size)
      (let ((new (make-hash-table size)))
        (hash-for-each (lambda (key value) (associate! new key value)) table)
        new))))
