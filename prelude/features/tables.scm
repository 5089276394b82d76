; Hash tables that grow, as Guile, MzScheme, Racket, SRFI-69 and MIT Scheme spell them.

(feature (names srfi-69 srfi/69 srfi/srfi-69 69.ss) (reach everywhere) (uses hash))

; A table has a way to compare, buckets of #(hash key value), a count, and whether it is Racket's,
; where a missing key is an error.
(define %table-type (list 'hash-table))
(define (%table same? is-racket) (%record %table-type same? (make-vector 8 '()) 0 is-racket))
(define (%same table) (%record-ref table %table-type 1))
(define (%buckets table) (%record-ref table %table-type 2))
(define (%count table) (%record-ref table %table-type 3))
(define (%racket? table) (%record-ref table %table-type 4))

(define (%bucket table hash)
  (let ((buckets (%buckets table)))
    (vector-ref buckets (modulo hash (vector-length buckets)))))

(define (%set-bucket! table hash entries)
  (let ((buckets (%buckets table)))
    (vector-set! buckets (modulo hash (vector-length buckets)) entries)))

(define (%entries table) (apply append (vector->list (%buckets table))))

(define (%file! table entry)
  (%set-bucket! table (vector-ref entry 0) (cons entry (%bucket table (vector-ref entry 0)))))

(define (%entry table key same?)
  (let ((hash ((%hash-for same?) key)))
    (let loop ((entries (%bucket table hash)))
      (cond ((null? entries) #f)
            ((and (= hash (vector-ref (car entries) 0)) (same? key (vector-ref (car entries) 1)))
             (car entries))
            (else (loop (cdr entries)))))))

(define (%get table key same? otherwise)
  (let ((entry (%entry table key same?)))
    (if entry (vector-ref entry 2) (otherwise))))

(define (%put! table key value same?)
  (let ((entry (%entry table key same?)))
    (cond (entry (vector-set! entry 2 value))
          (else (when (> (%count table) (vector-length (%buckets table)))
                  (let ((entries (%entries table)))
                    (%record-set! table %table-type 2 (make-vector (+ 1 (* 2 (%count table))) '()))
                    (for-each (lambda (entry) (%file! table entry)) entries)))
                (%file! table (vector ((%hash-for same?) key) key value))
                (%record-set! table %table-type 3 (+ (%count table) 1))))))

(define (%remove! table key same?)
  (let ((entry (%entry table key same?)))
    (when entry
      (%set-bucket! table (vector-ref entry 0) (delete entry (%bucket table (vector-ref entry 0)) eq?))
      (%record-set! table %table-type 3 (- (%count table) 1)))))

(define (%filled table entries)
  (for-each (lambda (entry) (hash-table-set! table (car entry) (cdr entry))) entries)
  table)

; Guile gives a size, MzScheme flags, and SRFI-69 a way to compare.
(define (make-hash-table . options)
  (%table (cond ((find procedure? options))
                ((memq 'eqv options) eqv?)
                (else equal?))
          #f))

(define (hash-table? value) (%record? value %table-type))

;;; MzScheme.

(define (hash-table-put! table key value) (%put! table key value (%same table)))
(define (hash-table-remove! table key) (%remove! table key (%same table)))

(define (hash-table-get table key . failure)
  (%get table key (%same table)
        (lambda ()
          (cond ((null? failure) (%refuse 'hash-table-get key))
                ((procedure? (car failure)) ((car failure)))
                (else (car failure))))))

(define (hash-table-map table procedure)
  (map (lambda (entry) (procedure (vector-ref entry 1) (vector-ref entry 2))) (%entries table)))

(define (hash-table-for-each table procedure)
  (hash-table-map table procedure)
  (if #f #f))

(define hash-table-count %count)
(define (hash-table-copy table . options)
  (%filled (%table (%same table) (%racket? table)) (hash->list table)))

;;; Guile and Racket.

(define (make-hash . entries) (%filled (%table equal? #t) (apply append entries)))
(define (make-hasheq . entries) (%filled (%table eq? #t) (apply append entries)))
(define make-hasheqv make-hasheq)
(define hash? hash-table?)
(define (%or-false default) (lambda () (and (pair? default) (car default))))

(define (hash-ref table key . default)
  (if (%racket? table)
      (apply hash-table-get table key default)
      (%get table key (%same table) (%or-false default))))

(define hash-set! hash-table-put!)
(define hash-remove! hash-table-remove!)
(define (hashq-ref table key . default) (%get table key eq? (%or-false default)))
(define (hashq-set! table key value) (%put! table key value eq?))
(define (hashq-remove! table key) (%remove! table key eq?))
(define hashv-ref hashq-ref)
(define hashv-set! hashq-set!)
(define hashv-remove! hashq-remove!)
(define (hash-has-key? table key) (and (%entry table key (%same table)) #t))
(define (hash->list table) (hash-table-map table cons))
(define (hash-keys table) (map car (hash->list table)))
(define (hash-values table) (map cdr (hash->list table)))
(define (hash-map->list procedure table) (hash-table-map table procedure))
(define hash-map hash-table-map)
(define hash-copy hash-table-copy)

(define (hash-for-each one other)
  (if (procedure? one) (hash-table-for-each other one) (hash-table-for-each one other)))

(define (hash-fold procedure start table)
  (fold (lambda (entry total) (procedure (car entry) (cdr entry) total)) start (hash->list table)))

(define (hash-count one . table)
  (if (null? table) (%count one) (length (filter values (hash-table-map (car table) one)))))

(define (hash-clear! table)
  (%record-set! table %table-type 2 (make-vector 8 '()))
  (%record-set! table %table-type 3 0))

(define (hash-update! table key procedure . failure)
  (hash-table-put! table key (procedure (apply hash-table-get table key failure))))

;;; SRFI-69.

(define hash-table-set! hash-table-put!)
(define hash-table-delete! hash-table-remove!)
(define hash-table-exists? hash-has-key?)
(define hash-table-update! hash-update!)
(define hash-table-size %count)
(define hash-table-keys hash-keys)
(define hash-table-values hash-values)
(define hash-table-walk hash-table-for-each)
(define hash-table->alist hash->list)
(define hash-table-equivalence-function %same)
(define (hash-table-hash-function table) (%bounded (%hash-for (%same table))))
(define (hash-table-ref/default table key default) (%get table key (%same table) (lambda () default)))
(define (hash-table-fold table procedure start) (hash-fold procedure start table))
(define (hash-table-merge! table other) (%filled table (hash->list other)))
(define (alist->hash-table entries . options) (%filled (apply make-hash-table options) (reverse entries)))

(define (hash-table-ref table key . thunks)
  (if (and (= (length thunks) 2) (hash-has-key? table key))
      ((cadr thunks) (hash-table-get table key))
      (apply hash-table-get table key thunks)))

(define (hash-table-update!/default table key procedure default)
  (hash-update! table key procedure (lambda () default)))

(define (%bounded hash)
  (lambda (key . size) (if (null? size) (hash key) (modulo (hash key) (car size)))))

(define hash (%bounded (%hash-for equal?)))
(define string-hash hash)
(define string-ci-hash (%bounded (%hash-for string-ci=?)))
(define hash-by-identity (%bounded (%hash-for eq?)))

;;; MIT Scheme.

(define (make-equal-hash-table . size) (%table equal? #f))
(define (make-strong-eqv-hash-table . size) (%table eqv? #f))
(define make-string-hash-table make-equal-hash-table)
(define make-eq-hash-table make-strong-eqv-hash-table)
(define hash-table/put! hash-table-put!)
(define hash-table/get hash-table-ref/default)
