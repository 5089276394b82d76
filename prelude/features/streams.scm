; The streams of SICP and MIT Scheme: pairs whose tail is a promise.

(feature (reach everywhere))

(define-syntax cons-stream
  (syntax-rules () ((_ head tail) (cons head (delay tail)))))

(define the-empty-stream '())
(define stream-nil '())
(define stream-null? null?)
(define empty-stream? null?)
(define (stream-pair? value) (and (pair? value) (%promise? (cdr value))))
(define (stream-car stream) (car stream))
(define (stream-cdr stream) (force (cdr stream)))
(define stream-first stream-car)
(define stream-rest stream-cdr)

(define (stream-tail stream count)
  (if (zero? count) stream (stream-tail (stream-cdr stream) (- count 1))))

(define (stream-ref stream index) (stream-car (stream-tail stream index)))

(define (list->stream items)
  (if (null? items) '() (cons-stream (car items) (list->stream (cdr items)))))

(define (stream->list stream . most)
  (let loop ((stream stream) (left (if (null? most) -1 (car most))) (items '()))
    (if (or (null? stream) (zero? left))
        (reverse items)
        (loop (if (= left 1) '() (stream-cdr stream)) (- left 1) (cons (car stream) items)))))

(define (stream-head stream count)
  (let ((items (stream->list stream count)))
    (if (= (length items) count) (list->stream items) (%refuse 'stream-head count))))

(define (stream-map procedure . streams)
  (if (any null? streams)
      '()
      (cons-stream (apply procedure (map car streams))
                   (apply stream-map procedure (map stream-cdr streams)))))

(define (stream-filter test stream)
  (cond ((null? stream) '())
        ((test (car stream)) (cons-stream (car stream) (stream-filter test (stream-cdr stream))))
        (else (stream-filter test (stream-cdr stream)))))

(define (stream-for-each procedure stream)
  (unless (null? stream)
    (procedure (car stream))
    (stream-for-each procedure (stream-cdr stream))))

(define (stream-append . streams)
  (cond ((null? streams) '())
        ((null? (car streams)) (apply stream-append (cdr streams)))
        (else (cons-stream (caar streams) (apply stream-append (stream-cdr (car streams)) (cdr streams))))))
