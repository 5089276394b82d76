; Lists, after SRFI-1. Each procedure loops, so that a list of any length fits the depth limit.

(define (%atom? value) (not (pair? value)))

(define (%last-pair list)
  (if (pair? (cdr list)) (%last-pair (cdr list)) list))

; With a count, it gives the last items as a list, as in SLIB.
(define (%last list . count)
  (if (null? count)
      (car (%last-pair list))
      (list-tail list (max 0 (- (length list) (car count))))))

; The items of reversed, last first, then tail.
(define (%append-reverse reversed tail)
  (if (pair? reversed)
      (%append-reverse (cdr reversed) (cons (car reversed) tail))
      tail))

(define (%append! . lists)
  (let ((reversed (reverse lists)))
    (if (null? lists)
        '()
        (%fold-one (lambda (list tail)
                     (cond ((null? list) tail)
                           (else (set-cdr! (%last-pair list) tail) list)))
                   (car reversed)
                   (cdr reversed)))))

(define (%reverse! list)
  (length list) ; refuses a dotted or circular list before any change
  (let loop ((rest list) (done '()))
    (if (null? rest)
        done
        (let ((next (cdr rest)))
          (set-cdr! rest done)
          (loop next rest)))))

(define (%list-copy list)
  (let loop ((rest list) (done '()))
    (if (pair? rest)
        (loop (cdr rest) (cons (car rest) done))
        (%append-reverse done rest))))

(define (%list-head list count)
  (list-tail list count) ; refuses a list that is too short
  (do ((rest list (cdr rest)) (left count (- left 1)) (done '() (cons (car rest) done)))
      ((= left 0) (reverse done))))

(define (%make-list count . item)
  (vector->list (apply make-vector count item)))

(define (%cons* . items)
  (let ((reversed (reverse items)))
    (%append-reverse (cdr reversed) (car reversed))))

(define (%iota count . options)
  (let ((start (if (pair? options) (car options) 0))
        (step (if (= (length options) 2) (cadr options) 1)))
    (do ((index (- count 1) (- index 1)) (done '() (cons (+ start (* index step)) done)))
        ((< index 0) done))))

;;; Folds.

(define (%fold-one procedure total list)
  (if (null? list)
      total
      (%fold-one procedure (procedure (car list) total) (cdr list))))

; The lists of the first items, of the second items, and so on, until one list ends.
(define (%rows lists) (%map-all list lists '()))

(define (%fold procedure start list . lists)
  (if (null? lists)
      (%fold-one procedure start list)
      (%fold-rows procedure start (%rows (cons list lists)))))

(define (%fold-right procedure start list . lists)
  (if (null? lists)
      (%fold-one procedure start (reverse list))
      (%fold-rows procedure start (reverse (%rows (cons list lists))))))

(define (%fold-rows procedure start rows)
  (%fold-one (lambda (row total) (apply procedure (append row (list total)))) start rows))

(define (%fold-left procedure start list . lists)
  (if (null? lists)
      (%reduce-init procedure start list)
      (%fold-one (lambda (row total) (apply procedure total row)) start (%rows (cons list lists)))))

(define (%reduce-init procedure start list)
  (%fold-one (lambda (item total) (procedure total item)) start list))

; SLIB's takes no default, and passes the total first.
(define (%reduce procedure second . third)
  (let ((list (if (null? third) second (car third))))
    (cond ((null? list) second)
          ((null? third) (%reduce-init procedure (car list) (cdr list)))
          (else (%fold-one procedure (car list) (cdr list))))))

(define (%append-map procedure . lists)
  (apply append (apply %map procedure lists)))

;;; Filters.

(define (%filter keep? list)
  (reverse (%fold-one (lambda (item kept) (if (keep? item) (cons item kept) kept)) '() list)))

(define (%remove-if drop? list)
  (%filter (lambda (item) (not (drop? item))) list))

(define (%remove test list) (%remove-if test list))

(define (%delete unwanted list . same)
  (let ((same? (if (pair? same) (car same) equal?)))
    (%remove-if (lambda (item) (same? unwanted item)) list)))

(define (%delete-duplicates list . same)
  (let ((same? (if (pair? same) (car same) equal?)))
    (reverse (%fold-one (lambda (item kept)
                          (if (%any (lambda (earlier) (same? earlier item)) kept)
                              kept
                              (cons item kept)))
                        '()
                        list))))

;;; Searches. They stop at the first answer, so a list may be circular.

; Calls test on each row until settles? accepts the result. Then gives (found result index).
(define (%search test lists settles? found otherwise)
  (let loop ((lists lists) (index 0) (last otherwise))
    (if (memq #t (%map-one null? lists '()))
        last
        (let ((result (apply test (%map-one car lists '()))))
          (if (settles? result)
              (found result index)
              (loop (%map-one cdr lists '()) (+ index 1) result))))))

(define (%any test list . lists)
  (if (null? lists)
      (let loop ((rest list))
        (and (not (null? rest)) (or (test (car rest)) (loop (cdr rest)))))
      (%search test (cons list lists) %identity (lambda (result index) result) #f)))

(define (%some test . lists)
  (and (apply %any test lists) #t))

(define (%every test list . lists)
  (if (null? lists)
      (let loop ((rest list) (last #t))
        (if (or (not last) (null? rest)) last (loop (cdr rest) (test (car rest)))))
      (%search test (cons list lists) not (lambda (result index) #f) #t)))

(define (%find test list)
  (cond ((null? list) #f)
        ((test (car list)) (car list))
        (else (%find test (cdr list)))))

; Guile's own takes a list, then the item to look for.
(define (%list-index test . lists)
  (if (procedure? test)
      (%search test lists %identity (lambda (result index) index) #f)
      (%list-index (lambda (item) (eq? item (car lists))) test)))

(define (%string-index text wanted)
  (let ((wanted? (if (procedure? wanted) wanted (lambda (letter) (char=? letter wanted)))))
    (%list-index wanted? (string->list text))))

;;; Sorting, after SLIB. It is stable, and takes a list or a vector.

(define (%merge left right less?)
  (let loop ((left left) (right right) (done '()))
    (cond ((null? left) (%append-reverse done right))
          ((null? right) (%append-reverse done left))
          ((less? (car right) (car left)) (loop left (cdr right) (cons (car right) done)))
          (else (loop (cdr left) right (cons (car left) done))))))

; Sorts the first count items of a list.
(define (%sort-first count items less?)
  (cond ((= count 0) '())
        ((= count 1) (list (car items)))
        (else
         (let ((half (quotient count 2)))
           (%merge (%sort-first half items less?)
                   (%sort-first (- count half) (list-tail items half) less?)
                   less?)))))

(define (%sort items less? . key)
  (cond ((pair? key) (%sort items (lambda (a b) (less? ((car key) a) ((car key) b)))))
        ((vector? items) (list->vector (%sort (vector->list items) less?)))
        (else (%sort-first (length items) items less?))))

(define (%sort! items less? . key)
  (let ((sorted (apply %sort items less? key)))
    (if (vector? items)
        (do ((index 0 (+ index 1)))
            ((= index (vector-length items)) items)
          (vector-set! items index (vector-ref sorted index)))
        (do ((rest items (cdr rest)) (sorted sorted (cdr sorted)))
            ((null? rest) items)
          (set-car! rest (car sorted))))))
