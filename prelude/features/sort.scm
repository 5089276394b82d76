; SLIB's sorting: stable, on lists and on arrays of rank 1, with a key that is asked once an item.

(feature (names sort srfi-95) (reach everywhere) (uses array) (opens legacy))

(define (%items sequence)
  (cond ((list? sequence) sequence)
        ((= (array-rank sequence) 1) (array->list sequence))
        (else (%wrong 'sort 'list sequence))))

; Gives (procedure less? list...) the items with their keys, if there is a key.
(define (%by-key key less? procedure . lists)
  (define (with-keys items) (map (lambda (item) (cons ((car key) item) item)) items))
  (if (null? key)
      (apply procedure (append lists (list less?)))
      (let ((by-key (lambda (one other) (less? (car one) (car other)))))
        (map cdr (apply procedure (append (map with-keys lists) (list by-key)))))))

(define (sorted? sequence less? . key)
  (let ((keys (if (null? key) (%items sequence) (map (car key) (%items sequence)))))
    (or (null? keys) (not (any less? (cdr keys) keys)))))

(define (merge one other less? . key) (%by-key key less? base:merge one other))
(define merge! merge)

(define (sort sequence less? . key)
  (let ((sorted (%by-key key less? base:sort (%items sequence))))
    (if (list? sequence) sorted (list->array 1 sequence sorted))))

(define (sort! sequence less? . key)
  (let ((sorted (apply sort (%items sequence) less? key)))
    (if (list? sequence)
        (fold (lambda (item rest) (set-car! rest item) (cdr rest)) sequence sorted)
        (fold (lambda (item index) (array-set! sequence item index) (+ index 1))
              (caar (array-shape sequence))
              sorted))
    sequence))

;;; As R6RS and Guile spell it.

(define (list-sort less? items) (base:sort items less?))
(define vector-sort list-sort)
(define stable-sort base:sort)
(define stable-sort! base:sort!)
(define sort-list base:sort)
