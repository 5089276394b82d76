; Integers as bits, in two's complement, after SLIB.

(define (%lognot n) (- -1 n))

(define (%ash n count)
  (if (negative? count)
      (let ((divisor (expt 2 (min (- count) (%integer-length n)))))
        (quotient (- n (modulo n divisor)) divisor))
      (* n (expt 2 count))))

(define (%logtest a b) (not (zero? (logand a b))))

(define (%logbit? index n) (odd? (%ash n (- index))))

; The digits of n in base two, or those of its complement if it is negative.
(define (%binary n) (number->string (if (negative? n) (%lognot n) n) 2))

(define (%logcount n)
  (length (%filter (lambda (digit) (char=? digit #\1)) (string->list (%binary n)))))

(define (%integer-length n)
  (if (<= -1 n 0) 0 (string-length (%binary n))))
