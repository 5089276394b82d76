; Numbers and columns as text, for printf and format. Both round the digits that display shows.

(feature)

; The exact size of a number, or #f for one that has no digits.
(define (%magnitude number)
  (cond ((exact? number) (abs number))
        ((not (rational? number)) #f)
        (else (let* ((text (number->string (abs number)))
                     (end (or (string-index text #\e) (string-length text)))
                     (point (string-index text #\.))
                     (digits (delete #\. (string->list (substring text 0 end))))
                     (exponent (substring text (min (+ end 1) (string-length text)) (string-length text))))
                (* (string->number (list->string digits))
                   (expt 10 (- (or (string->number exponent) 0) (if point (- end point 1) 0))))))))

; The power of ten of the first digit.
(define (%exponent size)
  (define (digits n) (string-length (number->string n)))
  (if (zero? size)
      0
      (let ((guess (- (digits (numerator size)) (digits (denominator size)))))
        (if (< size (expt 10 guess)) (- guess 1) guess))))

(define (%pad-left text width letter)
  (string-append (make-string (max 0 (- width (string-length text))) letter) text))

(define (%pad-right text width letter)
  (string-append text (make-string (max 0 (- width (string-length text))) letter)))

(define (%rounded size decimals round) (/ (round (* size (expt 10 decimals))) (expt 10 decimals)))

; It has a point even with no decimals.
(define (%fixed size decimals round)
  (let* ((digits (%pad-left (number->string (round (* size (expt 10 decimals)))) (+ decimals 1) #\0))
         (point (- (string-length digits) decimals)))
    (string-append (substring digits 0 point) "." (substring digits point (string-length digits)))))

; The exponent that a size has once it is rounded to so many digits.
(define (%rounded-exponent size digits round)
  (%exponent (%rounded size (- digits 1 (%exponent size)) round)))

(define (%trim-right text letter)
  (do ((end (string-length text) (- end 1)))
      ((or (= end 0) (not (char=? (string-ref text (- end 1)) letter))) (substring text 0 end))))

(define (%displayed value) (base:format #f "~a" value))
(define (%written value) (base:format #f "~s" value))
