; SLIB's bits, less what Bambin already has.

(feature (names logical srfi-60 srfi/60 srfi/srfi-60) (reach everywhere) (opens legacy))

(define (bitwise-if mask ones zeros) (logior (logand mask ones) (logand (lognot mask) zeros)))
(define bitwise-merge bitwise-if)
(define any-bits-set? logtest)
(define bit-set? logbit?)
(define (bitwise-bit-count n) (if (negative? n) (lognot (logcount n)) (logcount n)))
(define (log2-binary-factors n) (- (integer-length (logand n (- n))) 1))
(define first-set-bit log2-binary-factors)
(define (%ones count) (- (ash 1 count) 1))
(define (copy-bit index from bit) (copy-bit-field from (if bit 1 0) index (+ index 1)))
(define (bit-field n start end) (logand (ash n (- start)) (%ones (- end start))))

(define (copy-bit-field to from start end)
  (bitwise-if (ash (%ones (- end start)) start) (ash from start) to))

(define (rotate-bit-field n count start end)
  (let* ((width (- end start))
         (count (if (zero? width) 0 (modulo count width)))
         (field (bit-field n start end)))
    (copy-bit-field n (logior (ash field count) (ash field (- count width))) start end)))

(define (reverse-bit-field n start end)
  (let ((bits (integer->list (bit-field n start end) (- end start))))
    (copy-bit-field n (list->integer (reverse bits)) start end)))

(define (integer->list n . size)
  (do ((left (if (null? size) (integer-length n) (car size)) (- left 1))
       (n n (ash n -1))
       (bits '() (cons (odd? n) bits)))
      ((<= left 0) bits)))

(define (list->integer bits) (fold (lambda (bit n) (+ n n (if bit 1 0))) 0 bits))
(define (booleans->integer . bits) (list->integer bits))
