; The directives of format that write a number. (parameter index default) reads their parameters.

(feature (uses numerals))

(define (%sign number always?) (cond ((negative? number) "-") (always? "+") (else "")))

(define (%whole number radix parameter groups? signed?)
  (define (grouped digits)
    (let ((cut (- (string-length digits) (parameter 3 3))))
      (if (and groups? (positive? cut) (integer? number))
          (string-append (grouped (substring digits 0 cut))
                         (string (parameter 2 #\,))
                         (substring digits cut (string-length digits)))
          digits)))
  (unless (number? number) (%wrong 'format 'number number))
  (%pad-left (string-append (%sign number (and signed? (not (zero? number))))
                            (grouped (number->string (abs number) radix)))
             (parameter 0 0)
             (parameter 1 #\space)))

;;; With decimals.

(define (%half-up size) (floor (+ size 1/2)))

(define (%inexact layout value parameter signed?)
  (let* ((number (if (string? value) (string->number value) value))
         (size (cond ((not (number? number)) (%wrong 'format 'number value))
                     ((integer? number) (%magnitude number))
                     (else (%magnitude (exact->inexact number))))))
    (if size (layout (%sign number signed?) size parameter) (%displayed number))))

; How many decimals write a size in full.
(define (%decimals size)
  (do ((count 0 (+ count 1)) (size size (* size 10)))
      ((integer? size) count)))

; A zero before the point gives way where there is no room for it.
(define (%fitted sign digits width overflow padding)
  (let* ((is-tight (and width (> (+ (string-length sign) (string-length digits)) width)))
         (start (if (and is-tight (string=? (substring digits 0 2) "0.")) 1 0))
         (text (string-append sign (substring digits start (string-length digits)))))
    (if (and width overflow (> (string-length text) width))
        (make-string width overflow)
        (%pad-left text (or width 0) padding))))

; With no count of decimals, as many as the size has and the room holds.
(define (%digits size decimals room)
  (let* ((needed (or decimals (max 1 (%decimals size))))
         (most (if room (- room 2 (max 0 (%exponent size))) needed)))
    (%fixed size (or decimals (if (negative? most) 1 (min needed most))) %half-up)))

(define (%fixed-format sign size parameter)
  (let ((width (parameter 0 #f)))
    (%fitted sign
             (%digits (* size (expt 10 (parameter 2 0)))
                      (parameter 1 #f)
                      (and width (- width (string-length sign))))
             width
             (parameter 3 #f)
             (parameter 4 #\space))))

(define (%exponential-format sign size parameter)
  (let* ((width (parameter 0 #f))
         (scale (parameter 3 1))
         (decimals (and (parameter 1 #f) (max 0 (- (parameter 1 #f) (max 0 (- scale 1))))))
         (first (if decimals (%rounded-exponent size (+ decimals scale) %half-up) (%exponent size)))
         (exponent (if (zero? size) 0 (- first scale -1)))
         (ending (string-append (string (parameter 6 #\E))
                                (%sign exponent #t)
                                (%pad-left (number->string (abs exponent)) (parameter 2 0) #\0)))
         (room (and width (- width (string-length sign) (string-length ending)))))
    (%fitted sign
             (string-append (%digits (/ size (expt 10 exponent)) decimals room) ending)
             width
             (parameter 4 #f)
             (parameter 5 #\space))))

(define (%general-format sign size parameter)
  (let* ((before (if (zero? size) 0 (+ 1 (%exponent size))))
         (digits (parameter 1 (max (+ before (%decimals size)) (min before 7))))
         (blanks (+ 2 (parameter 2 2)))
         (width (and (parameter 0 #f) (- (parameter 0 #f) blanks))))
    (if (<= 0 before digits)
        (string-append (%fitted sign
                                (%digits size (and (parameter 1 #f) (- digits before)) width)
                                width
                                (parameter 4 #f)
                                (parameter 5 #\space))
                       (make-string blanks #\space))
        (%exponential-format sign size parameter))))

(define (%money-format sign-first?)
  (lambda (sign size parameter)
    (let* ((decimals (parameter 0 2))
           (digits (%pad-left (%fixed size decimals %half-up) (+ (parameter 1 1) 1 decimals) #\0))
           (width (parameter 2 0))
           (padding (parameter 3 #\space)))
      (if sign-first?
          (string-append sign (%pad-left digits (- width (string-length sign)) padding))
          (%pad-left (string-append sign digits) width padding)))))

;;; In letters.

(define (%roman number old?)
  (unless (and (integer? number) (positive? number)) (%wrong 'format 'positive number))
  (let loop ((left number)
             (signs '((1000 . "M") (900 . "CM") (500 . "D") (400 . "CD") (100 . "C") (90 . "XC")
                      (50 . "L") (40 . "XL") (10 . "X") (9 . "IX") (5 . "V") (4 . "IV") (1 . "I")))
             (parts '()))
    (cond ((null? signs) (apply string-append (reverse parts)))
          ((or (< left (caar signs)) (and old? (= (string-length (cdar signs)) 2)))
           (loop left (cdr signs) parts))
          (else (loop (- left (caar signs)) signs (cons (cdar signs) parts))))))

(define %units
  '#(zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
     sixteen seventeen eighteen nineteen))

(define %tens '#(twenty thirty forty fifty sixty seventy eighty ninety))

(define %thousands
  '#(thousand million billion trillion quadrillion quintillion sextillion septillion octillion
     nonillion decillion))

(define (%cardinal number)
  (define (name names index) (symbol->string (vector-ref names index)))
  (define (then head glue rest) (if (zero? rest) head (string-append head glue (%cardinal rest))))
  (define (counted unit name glue)
    (then (string-append (%cardinal (quotient number unit)) " " name) glue (remainder number unit)))
  (cond ((not (and (integer? number) (exact? number))) (%wrong 'format 'integer number))
        ((negative? number) (string-append "minus " (%cardinal (- number))))
        ((< number 20) (name %units number))
        ((< number 100) (then (name %tens (- (quotient number 10) 2)) "-" (remainder number 10)))
        ((< number 1000) (counted 100 "hundred" " "))
        ((>= number (expt 10 36)) (%refuse 'format number))
        (else (let ((power (quotient (%exponent number) 3)))
                (counted (expt 1000 power) (name %thousands (- power 1)) ", ")))))

(define (%ordinal number)
  (let* ((words (%cardinal number))
         (size (string-length words))
         (kept (lambda (ending) (max 0 (- size (string-length (car ending))))))
         (ending (find (lambda (ending) (string=? (car ending) (substring words (kept ending) size)))
                       '(("one" . "first") ("two" . "second") ("three" . "third") ("ve" . "fth")
                         ("eight" . "eighth") ("nine" . "ninth") ("y" . "ieth") ("" . "th")))))
    (string-append (substring words 0 (kept ending)) (cdr ending))))
