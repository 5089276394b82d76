; SRFI-13, less what every program has. With no SRFI-14, a criterion is a character or a predicate.

(feature (names srfi-13 srfi/13 srfi/srfi-13 srfi/:13 13.ss) (uses srfi-1 sequences string-search string-case))

(define (%start bounds) (if (null? bounds) 0 (car bounds)))
(define (%cut text bounds) (substring text (%start bounds) (if (= (length bounds) 2) (cadr bounds) (string-length text))))
(define (%letters text bounds) (base:string->list (%cut text bounds)))
(define (%test criterion) (if (char? criterion) (lambda (letter) (char=? letter criterion)) criterion))
(define (%opposite criterion) (lambda (letter) (not ((%test criterion) letter))))

; These give bounds to a word that takes a text, or two.
(define (%on-part procedure) (lambda (text . bounds) (procedure (%cut text bounds))))
(define (%in-place procedure) (lambda (text . bounds) (string-copy! text (%start bounds) (procedure (%cut text bounds)))))

(define (%on-parts procedure fold)
  (lambda (one other . bounds)
    (let ((count (min 2 (length bounds))))
      (procedure (fold (%cut one (take bounds count))) (fold (%cut other (drop bounds count)))))))

;;; Making and selecting.

(define (string-tabulate make count) (list->string (list-tabulate count make)))
(define (string->list text . bounds) (%letters text bounds))
(define (reverse-list->string letters) (list->string (reverse letters)))
(define (string-copy text . bounds) (%cut text bounds))
(define substring/shared string-copy)
(define string-append/shared string-append)
(define string-concatenate/shared string-concatenate)

(define (string-concatenate-reverse texts . final)
  (string-concatenate (reverse (if (null? final) texts (cons (%cut (car final) (cons 0 (cdr final))) texts)))))

(define string-concatenate-reverse/shared string-concatenate-reverse)

(define (string-join texts . options)
  (let ((glue (if (null? options) " " (car options))))
    (%join (case (and (= (length options) 2) (cadr options))
             ((prefix) (cons "" texts))
             ((suffix) (append texts '("")))
             (else texts))
           glue)))

(define (string-copy! target at text . bounds)
  (fold (lambda (letter index) (string-set! target index letter) (+ index 1)) at (%letters text bounds))
  (if #f #f))

(define (string-fill! text letter . bounds)
  (string-copy! text (%start bounds) (make-string (string-length (%cut text bounds)) letter)))

(define (string-replace text new start end . bounds)
  (string-append (string-take text start) (%cut new bounds) (string-drop text end)))

(define (xsubstring text from . options)
  (let* ((part (%cut text (if (null? options) '() (cdr options))))
         (size (string-length part)))
    (string-tabulate (lambda (index) (string-ref part (modulo (+ from index) size)))
                     (if (null? options) size (- (car options) from)))))

(define (string-xcopy! target at . arguments) (string-copy! target at (apply xsubstring arguments)))

(define (%trimmer trim)
  (lambda (text . options)
    (let ((test (if (null? options) char-whitespace? (%test (car options)))))
      (list->string (trim test (%letters text (if (null? options) '() (cdr options))))))))

(define (%drop-last test letters) (reverse (drop-while test (reverse letters))))
(define string-trim (%trimmer drop-while))
(define string-trim-right (%trimmer %drop-last))
(define string-trim-both (%trimmer (lambda (test letters) (%drop-last test (drop-while test letters)))))

;;; Case and order.

(define string-upcase (%on-part base:string-upcase))
(define string-downcase (%on-part base:string-downcase))
(define string-titlecase (%on-part string-capitalize))
(define (string-reverse text . bounds) (reverse-list->string (%letters text bounds)))
(define string-upcase! (%in-place base:string-upcase))
(define string-downcase! (%in-place base:string-downcase))
(define string-titlecase! (%in-place string-capitalize))
(define string-reverse! (%in-place string-reverse))

;;; Comparing.

(define (%different? one other) (not (string=? one other)))
(define (%shared one other) (or (list-index (lambda (a b) (not (char=? a b))) one other) (min (length one) (length other))))
(define (%prefix-length one other) (%shared (string->list one) (string->list other)))
(define (%suffix-length one other) (%prefix-length (string-reverse one) (string-reverse other)))
(define (%prefix? one other) (= (%prefix-length one other) (string-length one)))
(define (%suffix? one other) (= (%suffix-length one other) (string-length one)))
(define string= (%on-parts string=? values))
(define string-ci= (%on-parts string=? base:string-downcase))
(define string<> (%on-parts %different? values))
(define string-ci<> (%on-parts %different? base:string-downcase))
(define string< (%on-parts string<? values))
(define string-ci< (%on-parts string<? base:string-downcase))
(define string> (%on-parts string>? values))
(define string-ci> (%on-parts string>? base:string-downcase))
(define string<= (%on-parts string<=? values))
(define string-ci<= (%on-parts string<=? base:string-downcase))
(define string>= (%on-parts string>=? values))
(define string-ci>= (%on-parts string>=? base:string-downcase))
(define string-prefix-length (%on-parts %prefix-length values))
(define string-prefix-length-ci (%on-parts %prefix-length base:string-downcase))
(define string-suffix-length (%on-parts %suffix-length values))
(define string-suffix-length-ci (%on-parts %suffix-length base:string-downcase))
(define string-prefix? (%on-parts %prefix? values))
(define string-prefix-ci? (%on-parts %prefix? base:string-downcase))
(define string-suffix? (%on-parts %suffix? values))
(define string-suffix-ci? (%on-parts %suffix? base:string-downcase))

(define (string-compare one other less same more . bounds)
  ((cond ((apply string< one other bounds) less) ((apply string= one other bounds) same) (else more))
   (+ (%start bounds) (apply string-prefix-length one other bounds))))

(define (string-compare-ci one other . rest) (apply string-compare (string-downcase one) (string-downcase other) rest))

;;; Searching.

(define (string-index text criterion . bounds)
  (let ((index (list-index (%test criterion) (%letters text bounds))))
    (and index (+ (%start bounds) index))))

(define (string-index-right text criterion . bounds)
  (let ((rest (find-tail (%test criterion) (reverse (%letters text bounds)))))
    (and rest (+ (%start bounds) (length rest) -1))))

(define (string-skip text criterion . bounds) (apply string-index text (%opposite criterion) bounds))
(define (string-skip-right text criterion . bounds) (apply string-index-right text (%opposite criterion) bounds))
(define (string-count text criterion . bounds) (count (%test criterion) (%letters text bounds)))
(define (string-any criterion text . bounds) (any (%test criterion) (%letters text bounds)))
(define (string-every criterion text . bounds) (every (%test criterion) (%letters text bounds)))

(define (string-contains text pattern . bounds)
  (let ((index (apply (%on-parts (lambda (text pattern) (%find pattern text 0)) values) text pattern bounds)))
    (and index (+ (%start bounds) index))))

(define (string-contains-ci text pattern . bounds)
  (apply string-contains (string-downcase text) (string-downcase pattern) bounds))

;;; Folds and filters.

(define (string-map procedure text . bounds) (list->string (map procedure (%letters text bounds))))
(define (string-map! procedure text . bounds) (string-copy! text (%start bounds) (apply string-map procedure text bounds)))
(define (string-for-each procedure text . bounds) (for-each procedure (%letters text bounds)))
(define (string-fold procedure start text . bounds) (fold procedure start (%letters text bounds)))
(define (string-fold-right procedure start text . bounds) (fold-right procedure start (%letters text bounds)))

(define (string-for-each-index procedure text . bounds)
  (for-each procedure (iota (string-length (%cut text bounds)) (%start bounds))))

; The base, the letters and the final text, in the order in which they are made.
(define (%unfolded stop? make next seed options)
  (cons (if (null? options) "" (car options))
        (unfold stop? (lambda (seed) (string (make seed))) next seed
                (lambda (seed) (if (= (length options) 2) (list ((cadr options) seed)) '())))))

(define (string-unfold stop? make next seed . options) (string-concatenate (%unfolded stop? make next seed options)))
(define (string-unfold-right stop? make next seed . options) (string-concatenate-reverse (%unfolded stop? make next seed options)))

; Old implementations take the text first.
(define (string-filter criterion text . bounds)
  (if (and (string? criterion) (not (string? text)))
      (apply string-filter text criterion bounds)
      (list->string (filter (%test criterion) (%letters text bounds)))))

(define (string-delete criterion text . bounds)
  (if (string? criterion)
      (apply string-filter (%opposite text) criterion bounds)
      (apply string-filter (%opposite criterion) text bounds)))

(define (string-tokenize text . options)
  (let ((inside? (if (null? options) (%opposite char-whitespace?) (%test (car options)))))
    (let loop ((rest (%letters text (if (null? options) '() (cdr options)))) (tokens '()))
      (let ((start (find-tail inside? rest)))
        (if start
            (loop (drop-while inside? start) (cons (list->string (take-while inside? start)) tokens))
            (reverse tokens))))))
