; The words of Racket that first courses use, beside MzScheme's.

; MzScheme is opened first, so that its remove hides SRFI-1's.
(feature (names racket racket/base scheme plai)
         (uses structs sequences string-search srfi-1 tables)
         (opens mzscheme srfi-1))

(define-syntax struct
  (syntax-rules ()
    ((_ name (field ...) option ...) (%name-struct %define-struct "" name #f (field ...) option ...))
    ((_ name parent fields option ...) (%name-struct %define-struct "" name parent fields option ...))))

; The reader has put these last. Only main runs, as under the command racket.
(define-syntax module+
  (syntax-rules (main) ((_ main body ...) (begin body ...)) ((_ name body ...) (begin))))

;;; Lists.

(define (take items count) (list-head items count))
(define (drop items count) (list-tail items count))
(define (count test . lists) (length (apply filter-map test lists)))
(define (append* . lists) (apply append (apply cons* lists)))
(define (string-append* . texts) (apply string-append (apply cons* texts)))
(define (index-where items test) (list-index test items))
(define (takef items test) (take-while test items))
(define (dropf items test) (drop-while test items))
(define (list-set items index item) (append (take items index) (cons item (drop items (+ index 1)))))
(define (list-update items index change) (list-set items index (change (list-ref items index))))
(define filter-not remove-if)
(define remove-duplicates delete-duplicates)
(define (index-of items wanted) (list-index (lambda (item) (equal? item wanted)) items))
(define (add-between items glue)
  (if (null? items) '() (cdr (append-map (lambda (item) (list glue item)) items))))
(define (curry procedure . given) (lambda more (apply procedure (append given more))))

(define (flatten value)
  (cond ((pair? value) (append (flatten (car value)) (flatten (cdr value))))
        ((null? value) '())
        (else (list value))))

(define (%best better? key items)
  (cdr (reduce (lambda (next best) (if (better? (car next) (car best)) next best))
               #f
               (map (lambda (item) (cons (key item) item)) items))))

(define (argmin key items) (%best < key items))
(define (argmax key items) (%best > key items))

(define (sort items less? . options)
  (let ((key (memq '#:key options)))
    (if key (base:sort items less? (cadr key)) (apply base:sort items less? options))))

(define (range . bounds)
  (let ((start (if (null? (cdr bounds)) 0 (car bounds)))
        (end (if (null? (cdr bounds)) (car bounds) (cadr bounds)))
        (step (if (= (length bounds) 3) (caddr bounds) 1)))
    (iota (max 0 (inexact->exact (ceiling (/ (- end start) step)))) start step)))

;;; Strings. Several take their operands the other way round from SRFI-13.

(define (string-prefix? text prefix) (eqv? 0 (%find prefix text 0)))
(define (string-suffix? text suffix) (string-prefix? (string-reverse text) (string-reverse suffix)))
(define (string-contains? text pattern) (and (%find pattern text 0) #t))
(define (string-replace text old new) (string-subst text old new))
(define (string-trim text) (string-trim-both text))
(define (~a . parts) (apply string-append (map (lambda (part) (format #f "~a" part)) parts)))

(define (string-split text . separator)
  (if (null? separator)
      (delete ""
              (%split (string-map (lambda (letter) (if (char-whitespace? letter) #\space letter)) text) " "))
      (let* ((parts (%split text (car separator)))
             (parts (if (string=? (car parts) "") (cdr parts) parts)))
        (if (and (pair? parts) (string=? (last parts) "")) (drop-right parts 1) parts))))

;;; Tables. One that is not changed in place is copied.

(define (hash . parts)
  (do ((table (make-hash)) (rest parts (cddr rest)))
      ((null? rest) table)
    (hash-set! table (car rest) (cadr rest))))

(define (hash-set table key value)
  (let ((copy (hash-copy table)))
    (hash-set! copy key value)
    copy))

;;; Loops. A sequence is made as a list before the first turn.

(define in-range range)
(define (in-list items) items)
(define in-vector vector->list)
(define in-string string->list)

(define (%items sequence)
  (cond ((vector? sequence) (vector->list sequence))
        ((string? sequence) (string->list sequence))
        ((number? sequence) (iota sequence))
        (else sequence)))

; Clauses go side by side, and those after a #:when go inside.
(define-syntax %for
  (syntax-rules ()
    ((_ () () body) body)
    ((_ ((name sequence) ...) () body) (for-each (lambda (name ...) body) (%items sequence) ...))
    ((_ done (#:when test clause ...) body) (%for done () (when test (%for () (clause ...) body))))
    ((_ done (#:unless test clause ...) body) (%for done (#:when (not test) clause ...) body))
    ((_ (done ...) ((name sequence) clause ...) body) (%for (done ... (name sequence)) (clause ...) body))))

(define-syntax %nested
  (syntax-rules ()
    ((_ loop (done ...) () body ...) (loop (done ...) body ...))
    ((_ loop (done ...) ((name sequence) clause ...) body ...)
     (%nested loop (done ... (name sequence) #:when #t) (clause ...) body ...))
    ((_ loop (done ...) (keyword test clause ...) body ...)
     (%nested loop (done ... keyword test) (clause ...) body ...))))

(define-syntax for
  (syntax-rules () ((_ clauses body ...) (%for () clauses (let () body ...)))))

(define-syntax for/fold
  (syntax-rules ()
    ((_ ((name start)) clauses body ...)
     (let ((total start))
       (for clauses (set! total (let ((name total)) body ...)))
       total))))

(define-syntax for/list
  (syntax-rules ()
    ((_ clauses body ...)
     (reverse (for/fold ((made '())) clauses (cons (let () body ...) made))))))

(define-syntax for/sum
  (syntax-rules () ((_ clauses body ...) (apply + (for/list clauses body ...)))))

(define-syntax for*
  (syntax-rules () ((_ clauses body ...) (%nested for () clauses body ...))))

(define-syntax for*/list
  (syntax-rules () ((_ clauses body ...) (%nested for/list () clauses body ...))))
