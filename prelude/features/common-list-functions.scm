; SLIB's lists. Bambin already has make-list, list*, copy-list, find-if, remove-if, remove-if-not,
; reduce, reduce-init, last, nconc, nreverse and atom?.

(feature (names common-list-functions) (opens legacy))

;;; Lists as sets.

(define (adjoin item items) (if (memv item items) items (cons item items)))

; The shorter list's new items go before the longer list.
(define (union one other)
  (if (< (length other) (length one))
      (append (set-difference other one) one)
      (append (set-difference one other) other)))

(define (intersection one other) (filter (lambda (item) (memv item other)) one))
(define (set-difference one other) (remove-if (lambda (item) (memv item other)) one))
(define (subset? one other) (every (lambda (item) (memv item other)) one))

(define (member-if test items)
  (cond ((null? items) #f)
        ((test (car items)) items)
        (else (member-if test (cdr items)))))

(define some any)
(define (every test . lists) (and (apply base:every test lists) #t))
(define (notany test . lists) (not (apply any test lists)))
(define (notevery test . lists) (not (apply every test lists)))

(define (list-of?? test . bounds)
  (define (fits? count)
    (cond ((null? bounds) #t)
          ((pair? (cdr bounds)) (<= (apply min bounds) count (apply max bounds)))
          ((negative? (car bounds)) (>= count (- (car bounds))))
          (else (<= count (car bounds)))))
  (lambda (items) (and (list? items) (fits? (length items)) (every test items))))

(define (remove unwanted items) (remove-if (lambda (item) (eqv? item unwanted)) items))

(define (has-duplicates? items)
  (and (pair? items)
       (or (pair? (member (car items) (cdr items))) (has-duplicates? (cdr items)))))

(define (remove-duplicates items)
  (reverse (fold (lambda (item kept) (if (member item kept) kept (cons item kept))) '() items)))

;;; Lists as sequences.

; Without arguments, it is still the turtle's.
(define (position . arguments)
  (case (length arguments)
    ((0) (base:position))
    ((2) (list-index (lambda (item) (eqv? item (car arguments))) (cadr arguments)))
    (else (%miscount 'position))))

(define (%count word count) (if (negative? count) (%wrong word 'natural count) count))

(define (butlast items count)
  (list-head items (max 0 (- (length items) (%count 'butlast count)))))

(define (nthcdr count items) (list-tail items count))
(define (butnthcdr count items) (list-head items (min (%count 'butnthcdr count) (length items))))

(define (butnth index items)
  (if (< index (length items))
      (append (list-head items index) (list-tail items (+ index 1)))
      items))

;;; Destructive operations.

(define (delete-if test items)
  (let ((kept (member-if (lambda (item) (not (test item))) items)))
    (let loop ((previous kept))
      (cond ((not (and previous (pair? (cdr previous)))) (or kept '()))
            ((test (cadr previous)) (set-cdr! previous (cddr previous)) (loop previous))
            (else (loop (cdr previous)))))))

(define (delete-if-not test items) (delete-if (lambda (item) (not (test item))) items))
(define (delete unwanted items) (delete-if (lambda (item) (equal? item unwanted)) items))

;;; Not lists.

(define (and? . answers) (not (memq #f answers)))
(define (or? . answers) (and (any values answers) #t))
