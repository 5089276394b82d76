; SLIB's lines. Bambin already has read-line.

(feature (names line-i/o) (reach everywhere) (opens legacy))

(define (read-line! text . port)
  (let loop ((count 0))
    (let ((letter (apply peek-char port)))
      (cond ((eof-object? letter) (if (zero? count) letter count))
            ((char=? letter #\newline) (apply read-char port) count)
            ((= count (string-length text)) #f)
            (else (string-set! text count (apply read-char port))
                  (loop (+ count 1)))))))

(define (write-line text . port)
  (apply display text port)
  (apply newline port))

; No program may start another.
(define (system->line command . file) (%unsupported 'system->line))
