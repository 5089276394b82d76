; SLIB's queues. One holds its front items in order, then its rear items in reverse.

(feature (names queue) (opens legacy))

(define %queue-type (list 'queue))
(define (%front queue) (%record-ref queue %queue-type 1))
(define (%rear queue) (%record-ref queue %queue-type 2))

; The front is empty only if the rear is too.
(define (%hold! queue front rear)
  (%record-set! queue %queue-type 1 (if (null? front) (reverse rear) front))
  (%record-set! queue %queue-type 2 (if (null? front) '() rear))
  queue)

(define (%front-for word queue) (if (queue-empty? queue) (%refuse word '()) (%front queue)))

(define (make-queue) (%record %queue-type '() '()))
(define (queue? value) (%record? value %queue-type))
(define (queue-empty? queue) (null? (%front queue)))
(define (queue-push! queue item) (%hold! queue (cons item (%front queue)) (%rear queue)))
(define (enqueue! queue item) (%hold! queue (%front queue) (cons item (%rear queue))))
(define (queue-front queue) (car (%front-for 'queue-front queue)))

(define (queue-rear queue)
  (if (pair? (%rear queue)) (car (%rear queue)) (last (%front-for 'queue-rear queue))))

(define (dequeue! queue)
  (let ((front (%front-for 'dequeue! queue)))
    (%hold! queue (cdr front) (%rear queue))
    (car front)))

(define queue-pop! dequeue!)

(define (dequeue-all! queue)
  (let ((items (append (%front queue) (reverse (%rear queue)))))
    (%hold! queue '() '())
    items))
