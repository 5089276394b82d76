; The words on vectors, strings and lists that several dialects share.

(feature (reach everywhere) (uses string-search numerals))

; The items from an optional start to an optional end.
(define (%part items bounds)
  (let ((start (if (null? bounds) 0 (car bounds))))
    (list-tail (if (= (length bounds) 2) (list-head items (cadr bounds)) items) start)))

;;; Vectors.

(define (vector-map procedure . vectors) (list->vector (apply map procedure (map vector->list vectors))))
(define (vector-for-each procedure . vectors) (apply for-each procedure (map vector->list vectors)))
(define (vector-append . vectors) (list->vector (append-map vector->list vectors)))
(define (vector-copy items . bounds) (list->vector (%part (vector->list items) bounds)))
(define (subvector items start end) (vector-copy items start end))
(define (build-vector size make) (list->vector (map make (iota size))))
(define make-initialized-vector build-vector)
(define (vector->string items . bounds) (list->string (%part (vector->list items) bounds)))
(define (string->vector text . bounds) (list->vector (%part (string->list text) bounds)))

(define (vector-copy! target at items . bounds)
  (let ((items (%part (vector->list items) bounds)))
    (for-each (lambda (index item) (vector-set! target index item)) (iota (length items) at) items)))

;;; Strings.

(define (string-map procedure . texts) (list->string (apply map procedure (map string->list texts))))
(define (string-for-each procedure . texts) (apply for-each procedure (map string->list texts)))
(define (string-join texts . glue) (%join texts (if (null? glue) " " (car glue))))
(define (string-split text letter) (%split text (string letter)))
(define (string-contains text pattern . start) (%find pattern text (if (null? start) 0 (car start))))
(define (string-search-forward pattern text start) (%find pattern text start))
(define (string-reverse text) (list->string (reverse (string->list text))))
(define (string-concatenate texts) (apply string-append texts))
(define (string-take text count) (substring text 0 count))
(define (string-drop text count) (substring text count (string-length text)))
(define (string-take-right text count) (string-drop text (- (string-length text) count)))
(define (string-drop-right text count) (string-take text (- (string-length text) count)))
(define string-head string-take)
(define string-tail string-drop)

(define (string-prefix? prefix text)
  (string=? prefix (string-take text (min (string-length prefix) (string-length text)))))

(define (string-suffix? suffix text) (string-prefix? (string-reverse suffix) (string-reverse text)))

(define (string-trim text . unwanted)
  (let ((unwanted? (cond ((null? unwanted) char-whitespace?)
                         ((char? (car unwanted)) (lambda (letter) (char=? letter (car unwanted))))
                         (else (car unwanted)))))
    (string-drop text
                 (or (string-index text (lambda (letter) (not (unwanted? letter)))) (string-length text)))))

(define (string-trim-right text . unwanted)
  (string-reverse (apply string-trim (string-reverse text) unwanted)))
(define (string-trim-both text . unwanted)
  (apply string-trim (apply string-trim-right text unwanted) unwanted))

(define (string-pad text width . letter)
  (string-take-right (%pad-left text width (if (null? letter) #\space (car letter))) width))

(define string-pad-left string-pad)

(define (string-pad-right text width . letter)
  (string-take (%pad-right text width (if (null? letter) #\space (car letter))) width))

;;; Lists.

(define (list-set! items index item) (set-car! (list-tail items index) item))
(define (sublist items start end) (%part items (list start end)))
(define (delq item items) (delete item items eq?))
(define delv delq)
(define (acons key value entries) (cons (cons key value) entries))

(define (assoc-ref entries key) (let ((entry (assoc key entries))) (and entry (cdr entry))))
(define (assq-ref entries key) (let ((entry (assq key entries))) (and entry (cdr entry))))
(define assv-ref assq-ref)

(define (%set-entry! entry entries key value)
  (cond (entry (set-cdr! entry value) entries)
        (else (acons key value entries))))

(define (assoc-set! entries key value) (%set-entry! (assoc key entries) entries key value))
(define (assq-set! entries key value) (%set-entry! (assq key entries) entries key value))
(define assv-set! assq-set!)
