; SLIB's hashing. What can change has no part in hashq and hashv, since an address would make two
; runs of one program differ.

(feature (names hash) (opens legacy))

(define (hash value size) (modulo (%hash value #t) size))
(define (hashv value size) (modulo (%hash value #f) size))
(define hashq hashv)

; The whole hash that suits a way to compare.
(define (%hash-for same?)
  (cond ((memq same? (list eq? eqv?)) (lambda (key) (%hash key #f)))
        ((eq? same? string-ci=?) (lambda (key) (%hash (string-downcase key) #t)))
        ((eq? same? char-ci=?) (lambda (key) (%hash (char-downcase key) #t)))
        (else (lambda (key) (%hash key #t)))))
