; SRFI-1, less what Bambin already has. Scripts count on the ! words to change their list.

(feature (names srfi-1 srfi/1 srfi/srfi-1 srfi/:1 srfi/:1/lists 1.ss))

(define (%same optional) (if (pair? optional) (car optional) equal?))

;;; Constructors and predicates.

(define (xcons tail head) (cons head tail))
(define (list-tabulate count make) (map make (iota count)))

(define (circular-list . items)
  (when (pair? items) (set-cdr! (last-pair items) items))
  items)

(define proper-list? list?)

(define (circular-list? value)
  (let loop ((slow value) (fast value))
    (and (pair? fast)
         (pair? (cdr fast))
         (or (eq? (cdr slow) (cddr fast)) (loop (cdr slow) (cddr fast))))))

(define (dotted-list? value) (not (or (list? value) (circular-list? value))))
(define (not-pair? value) (not (pair? value)))

(define (null-list? value)
  (cond ((pair? value) #f)
        ((null? value) #t)
        (else (%wrong 'null-list? 'list value))))

; Whether each list and the next one pass the test.
(define (%in-turn? test lists)
  (or (null? lists) (and (every test lists (cdr lists)) #t)))

(define (list= same? . lists)
  (%in-turn? (lambda (one other) (and (= (length one) (length other)) (every same? one other)))
             lists))

;;; Selectors.

(define (first items) (list-ref items 0))
(define (second items) (list-ref items 1))
(define (third items) (list-ref items 2))
(define (fourth items) (list-ref items 3))
(define (fifth items) (list-ref items 4))
(define (sixth items) (list-ref items 5))
(define (seventh items) (list-ref items 6))
(define (eighth items) (list-ref items 7))
(define (ninth items) (list-ref items 8))
(define (tenth items) (list-ref items 9))
(define (car+cdr pair) (values (car pair) (cdr pair)))
(define (take items count) (list-head items count))
(define (drop items count) (list-tail items count))

(define (take-right items count)
  (do ((lead (drop items count) (cdr lead)) (rest items (cdr rest)))
      ((not (pair? lead)) rest)))

(define (drop-right items count)
  (do ((lead (drop items count) (cdr lead)) (rest items (cdr rest)) (kept '() (cons (car rest) kept)))
      ((not (pair? lead)) (reverse kept))))

(define (split-at items count) (values (take items count) (drop items count)))

(define (take! items count)
  (if (zero? count) '() (begin (set-cdr! (drop items (- count 1)) '()) items)))

(define (drop-right! items count) (take! items (length (drop-right items count))))
(define (split-at! items count) (let ((rest (drop items count))) (values (take! items count) rest)))

;;; Miscellany.

(define (length+ items) (and (not (circular-list? items)) (length items)))
(define (concatenate lists) (apply append lists))
(define (append-reverse reversed tail) (fold cons tail reversed))
(define (concatenate! lists) (apply append! lists))
(define (append-reverse! reversed tail) (append! (reverse! reversed) tail))
(define (zip items . lists) (apply map list items lists))
(define (%unzip rows . columns) (apply values (map (lambda (column) (map column rows)) columns)))
(define (unzip1 rows) (map first rows))
(define (unzip2 rows) (%unzip rows first second))
(define (unzip3 rows) (%unzip rows first second third))
(define (unzip4 rows) (%unzip rows first second third fourth))
(define (unzip5 rows) (%unzip rows first second third fourth fifth))
(define (count test items . lists) (length (apply filter-map test items lists)))

;;; Folds, unfolds and maps.

; The lists, then their tails, and so on until one ends.
(define (%tails lists)
  (do ((lists lists (map cdr lists)) (rows '() (cons lists rows)))
      ((any null-list? lists) (reverse rows))))

(define (pair-fold procedure start items . lists)
  (%fold-rows procedure start (%tails (cons items lists))))

(define (pair-fold-right procedure start items . lists)
  (%fold-rows procedure start (reverse (%tails (cons items lists)))))

(define (pair-for-each procedure items . lists)
  (for-each (lambda (row) (apply procedure row)) (%tails (cons items lists))))

(define (reduce-right procedure default items) (reduce procedure default (reverse items)))

(define (unfold stop? make next seed . make-tail)
  (let loop ((seed seed) (made '()))
    (if (stop? seed)
        (append-reverse made (if (pair? make-tail) ((car make-tail) seed) '()))
        (let ((item (make seed)))
          (loop (next seed) (cons item made))))))

(define (unfold-right stop? make next seed . tail)
  (append-reverse (unfold stop? make next seed) (if (pair? tail) (car tail) '())))

(define (filter-map procedure items . lists) (filter values (apply map procedure items lists)))
(define map-in-order map)
(define (append-map! procedure . lists) (concatenate! (apply map procedure lists)))

(define (map! procedure items . lists)
  (for-each set-car! (%pairs items) (apply map procedure items lists))
  items)

;;; Filters and searches.

; These three replace those of common-list-functions.
(define remove base:remove)
(define delete base:delete)
(define every base:every)

(define (partition test items)
  (let loop ((rest items) (in '()) (out '()))
    (cond ((null-list? rest) (values (reverse in) (reverse out)))
          ((test (car rest)) (loop (cdr rest) (cons (car rest) in) out))
          (else (loop (cdr rest) in (cons (car rest) out))))))

(define (find-tail test items)
  (cond ((null-list? items) #f)
        ((test (car items)) items)
        (else (find-tail test (cdr items)))))

(define (span test items)
  (do ((rest items (cdr rest)) (passed '() (cons (car rest) passed)))
      ((or (null-list? rest) (not (test (car rest)))) (values (reverse passed) rest))))

(define (break test items) (span (lambda (item) (not (test item))) items))
(define (take-while test items) (call-with-values (lambda () (span test items)) (lambda (in out) in)))
(define (drop-while test items) (or (find-tail (lambda (item) (not (test item))) items) '()))

(define (member wanted items . same)
  (if (null? same)
      (base:member wanted items)
      (find-tail (lambda (item) ((car same) wanted item)) items)))

(define (%pairs items) (map car (%tails (list items))))

; Makes one list of these very pairs.
(define (%linked! pairs) (fold (lambda (pair tail) (set-cdr! pair tail) pair) '() (reverse pairs)))

(define (filter! test items) (%linked! (filter (lambda (pair) (test (car pair))) (%pairs items))))
(define (remove! test items) (filter! (lambda (item) (not (test item))) items))
(define (delete! unwanted items . same) (remove! (lambda (item) ((%same same) unwanted item)) items))

(define (partition! test items)
  (call-with-values (lambda () (partition (lambda (pair) (test (car pair))) (%pairs items)))
                    (lambda (in out) (values (%linked! in) (%linked! out)))))

(define (span! test items) (split-at! items (length (take-while test items))))
(define (break! test items) (span! (lambda (item) (not (test item))) items))
(define (take-while! test items) (take! items (length (take-while test items))))

(define (delete-duplicates! items . same)
  (let ((kept (apply delete-duplicates items same)))
    (take! (map! (lambda (old new) new) items kept) (length kept))))

;;; Association lists.

(define (assoc key entries . same)
  (if (null? same)
      (base:assoc key entries)
      (find (lambda (entry) ((car same) key (car entry))) entries)))

(define (alist-cons key value entries) (cons (cons key value) entries))

(define (alist-copy entries)
  (map (lambda (entry) (if (pair? entry) (cons (car entry) (cdr entry)) entry)) entries))

(define (alist-delete key entries . same)
  (remove (lambda (entry) ((%same same) key (car entry))) entries))

(define (alist-delete! key entries . same)
  (remove! (lambda (entry) ((%same same) key (car entry))) entries))

;;; Lists as sets.

(define (%within? same? one other) (every (lambda (item) (member item other same?)) one))
(define (%flipped same?) (lambda (one other) (same? other one)))

(define (lset<= same? . lists) (%in-turn? (lambda (one other) (%within? same? one other)) lists))

(define (lset= same? . lists)
  (%in-turn? (lambda (one other)
               (and (%within? same? one other) (%within? (%flipped same?) other one)))
             lists))

(define (lset-adjoin same? items . new)
  (fold (lambda (item set) (if (member item set (%flipped same?)) set (cons item set))) items new))

(define (lset-union same? . lists)
  (reduce (lambda (items set) (if (null? set) items (apply lset-adjoin same? set items))) '() lists))

(define (lset-intersection same? items . lists)
  (filter (lambda (item) (every (lambda (other) (member item other same?)) lists)) items))

(define (lset-diff+intersection same? items . lists)
  (partition (lambda (item) (not (any (lambda (other) (member item other same?)) lists))) items))

(define (lset-difference same? items . lists)
  (remove (lambda (item) (any (lambda (other) (member item other same?)) lists)) items))

(define (lset-xor same? . lists)
  (reduce (lambda (items set) (append (lset-difference same? items set) (lset-difference same? set items)))
          '()
          lists))

(define (lset-difference! same? items . lists)
  (remove! (lambda (item) (any (lambda (other) (member item other same?)) lists)) items))

(define lset-union! lset-union)
(define lset-intersection! lset-intersection)
(define lset-xor! lset-xor)
(define lset-diff+intersection! lset-diff+intersection)
