; SLIB's arrays. A vector or a string is an array of rank 1.

(feature (names array srfi-47 srfi-63) (reach everywhere) (opens legacy))

; Any other array is a view of one of those: an index moves by its stride from the origin.
; Its shape has the lowest and the highest index of each dimension.
(define %array-type (list 'array))
(define (%view store origin shape strides) (%record %array-type store origin shape strides))
(define (%plain? value) (or (vector? value) (string? value)))
(define (%store array) (if (%plain? array) array (%record-ref array %array-type 1)))
(define (%origin array) (if (%plain? array) 0 (%record-ref array %array-type 2)))
(define (%strides array) (if (%plain? array) '(1) (%record-ref array %array-type 4)))

(define (array-shape array)
  (cond ((vector? array) (list (list 0 (- (vector-length array) 1))))
        ((string? array) (list (list 0 (- (string-length array) 1))))
        (else (%record-ref array %array-type 3))))

(define (array? value) (or (%plain? value) (%record? value %array-type)))
(define (array-rank value) (if (array? value) (length (array-shape value)) 0))
(define (%extent range) (- (cadr range) (car range) -1))
(define (%index? value) (and (integer? value) (exact? value)))

(define (array-dimensions array)
  (map (lambda (range) (if (zero? (car range)) (%extent range) range)) (array-shape array)))

; A bound is a size, or as in SLIB 2 the lowest and the highest index.
(define (%shape bounds)
  (map (lambda (bound)
         (let ((range (if (%index? bound) (list 0 (- bound 1)) bound)))
           (if (and (list? range) (= (length range) 2) (every %index? range) (>= (%extent range) 0))
               range
               (%wrong 'make-array 'natural bound))))
       bounds))

(define (%size shape) (apply * (map %extent shape)))
(define (%offset indexes strides) (apply + (map * indexes strides)))

; The array whose items, row after row, are those of the store.
(define (%laid-out store shape)
  (if (and (= (length shape) 1) (zero? (caar shape)))
      store
      (let ((strides (cdr (fold-right (lambda (range after) (cons (* (%extent range) (car after)) after))
                                      '(1)
                                      shape))))
        (%view store (- (%offset (map car shape) strides)) shape strides))))

(define (%filled value bounds)
  (let ((shape (%shape bounds)))
    (%laid-out (make-vector (%size shape) value) shape)))

; SLIB 3 takes a prototype, and SLIB 2 the first value of every item.
(define (make-array prototype . bounds)
  (if (array? prototype)
      (let* ((shape (%shape bounds))
             (given (array-shape prototype))
             (item (if (zero? (%size given)) '() (list (%item prototype (map car given))))))
        (%laid-out (apply (if (string? (%store prototype)) make-string make-vector) (%size shape) item)
                   shape))
      (%filled prototype bounds)))

(define create-array make-array)

(define (make-shared-array array mapper . bounds)
  (let* ((shape (%shape bounds))
         (lowest (map car shape))
         (start (apply mapper lowest))
         (steps (map (lambda (dimension)
                       (let ((next (map (lambda (low other) (if (= other dimension) (+ low 1) low))
                                        lowest
                                        (iota (length shape)))))
                         (map - (apply mapper next) start)))
                     (iota (length shape))))
         (strides (map (lambda (step) (%offset step (%strides array))) steps)))
    (define (corner pick)
      (fold (lambda (step range indexes)
              (map (lambda (move index) (+ index (pick 0 (* move (- (%extent range) 1))))) step indexes))
            start
            steps
            shape))
    (unless (zero? (%size shape))
      (%place 'make-shared-array array (corner min))
      (%place 'make-shared-array array (corner max)))
    (%view (%store array)
           (- (+ (%origin array) (%offset start (%strides array))) (%offset lowest strides))
           shape
           strides)))

;;; Items.

; Where an item is in the store, or #f.
(define (%find-place array indexes)
  (let loop ((place (%origin array))
             (indexes indexes)
             (shape (array-shape array))
             (strides (%strides array)))
    (if (or (null? indexes) (null? shape))
        (and (null? indexes) (null? shape) place)
        (let ((index (car indexes)))
          (and (%index? index)
               (<= (caar shape) index (cadar shape))
               (loop (+ place (* index (car strides))) (cdr indexes) (cdr shape) (cdr strides)))))))

(define (%place word array indexes) (or (%find-place array indexes) (%refuse word indexes)))
(define (array-in-bounds? array . indexes) (and (%find-place array indexes) #t))

(define (%item array indexes)
  (let ((store (%store array))
        (place (%place 'array-ref array indexes)))
    (if (string? store) (string-ref store place) (vector-ref store place))))

(define (array-ref array . indexes) (%item array indexes))

(define (array-set! array value . indexes)
  (let ((store (%store array))
        (place (%place 'array-set! array indexes)))
    (if (string? store) (string-set! store place value) (vector-set! store place value))))

;;; Conversions.

; Nested lists of what the procedure gives for the indexes of each item.
(define (%tabulate shape procedure)
  (let nest ((shape shape) (indexes '()))
    (if (null? shape)
        (procedure (reverse indexes))
        (map (lambda (index) (nest (cdr shape) (cons index indexes)))
             (iota (%extent (car shape)) (caar shape))))))

(define (%flatten rows rank)
  (if (zero? rank) (list rows) (append-map (lambda (row) (%flatten row (- rank 1))) rows)))

(define (array->list array)
  (%tabulate (array-shape array) (lambda (indexes) (%item array indexes))))

(define (array->vector array) (list->vector (%flatten (array->list array) (array-rank array))))

(define (vector->array items prototype . bounds)
  (let ((shape (%shape bounds))
        (store (if (string? (%store prototype)) list->string list->vector)))
    (if (= (vector-length items) (%size shape))
        (%laid-out (store (vector->list items)) shape)
        (%refuse 'vector->array items))))

(define (list->array rank prototype rows)
  (define (sizes rows rank)
    (cond ((zero? rank) '())
          ((null? rows) (make-list rank 0))
          (else (let ((inner (map (lambda (row) (sizes row (- rank 1))) rows)))
                  (if (every (lambda (other) (base:equal? other (car inner))) inner)
                      (cons (length rows) (car inner))
                      (%refuse 'list->array rows))))))
  (apply vector->array (list->vector (%flatten rows rank)) prototype (sizes rows rank)))

(define (equal? one other) (or (base:equal? one other) (%alike? one other)))

(define (%alike? one other)
  (cond ((pair? one)
         (and (pair? other) (%alike? (car one) (car other)) (%alike? (cdr one) (cdr other))))
        ((not (and (array? one) (array? other))) (eqv? one other))
        ((and (%plain? one) (%plain? other) (or (string? one) (string? other))) (base:equal? one other))
        (else (and (base:equal? (array-shape one) (array-shape other))
                   (%alike? (array->list one) (array->list other))))))

;;; The prototypes of uniform arrays. The manual lets them all be vectors.

(define a:floc128b vector)
(define a:floc64b vector)
(define a:floc32b vector)
(define a:floc16b vector)
(define a:flor128b vector)
(define a:flor64b vector)
(define a:flor32b vector)
(define a:flor16b vector)
(define a:flor128d vector)
(define a:flor64d vector)
(define a:flor32d vector)
(define a:fixz64b vector)
(define a:fixz32b vector)
(define a:fixz16b vector)
(define a:fixz8b vector)
(define a:fixn64b vector)
(define a:fixn32b vector)
(define a:fixn16b vector)
(define a:fixn8b vector)
(define a:bool vector)
