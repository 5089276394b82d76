; What every SLIB host has, but a child could write by mistake. Any feature of SLIB's opens it.

(feature (names srfi-96))

(define t #t)
(define nil #f)
