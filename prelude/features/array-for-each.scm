; SLIB's walks through arrays, which SCM and Guile have built in.

(feature (names array-for-each) (reach everywhere) (uses array) (opens array))

(define (%for-each-index array procedure)
  (%tabulate (array-shape array) procedure)
  (if #f #f))

(define (%items arrays indexes) (map (lambda (array) (%item array indexes)) arrays))

(define (array-index-for-each array procedure)
  (%for-each-index array (lambda (indexes) (apply procedure indexes))))

(define (array-for-each procedure . arrays)
  (%for-each-index (car arrays) (lambda (indexes) (apply procedure (%items arrays indexes)))))

(define (array-index-map! array procedure)
  (%for-each-index array (lambda (indexes) (apply array-set! array (apply procedure indexes) indexes))))

(define (array-map! target procedure . arrays)
  (array-index-map! target (lambda indexes (apply procedure (%items arrays indexes)))))

(define (array-map prototype procedure . arrays)
  (let ((target (apply make-array prototype (array-shape (car arrays)))))
    (apply array-map! target procedure arrays)
    target))

(define (array-indexes array)
  (let ((target (%filled #f (array-shape array))))
    (array-index-map! target list)
    target))

(define (array:copy! target source)
  (%for-each-index source (lambda (indexes) (apply array-set! target (%item source indexes) indexes))))

(define (array-copy! source target) (array:copy! target source))
(define (array-fill! array value) (array-map! array (lambda () value)))
