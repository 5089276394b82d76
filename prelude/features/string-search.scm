; SLIB's searches in strings. Bambin already has string-index.

(feature (names string-search) (reach everywhere) (opens legacy))

(define (string-index-ci text letter) (string-index (string-downcase text) (char-downcase letter)))

(define (string-reverse-index text letter)
  (let ((from-end (string-index (list->string (reverse (string->list text))) letter)))
    (and from-end (- (string-length text) from-end 1))))

(define (string-reverse-index-ci text letter)
  (string-reverse-index (string-downcase text) (char-downcase letter)))

(define (%find pattern text start)
  (let ((size (string-length pattern))
        (end (string-length text)))
    (let loop ((start start))
      (cond ((> (+ start size) end) #f)
            ((string=? pattern (substring text start (+ start size))) start)
            (else (loop (+ start 1)))))))

(define (substring? pattern text) (%find pattern text 0))
(define (substring-ci? pattern text) (substring? (string-downcase pattern) (string-downcase text)))

(define (find-string-from-port? pattern port . limit)
  (define (stops? count letter)
    (and (pair? limit)
         (let ((limit (car limit)))
           (cond ((number? limit) (>= count limit))
                 ((char? limit) (char=? letter limit))
                 (else (and limit (limit letter)))))))
  (let ((wanted (reverse (string->list pattern)))
        (size (string-length pattern)))
    (let loop ((count 0) (latest '()))
      (if (and (>= count size) (every char=? wanted latest))
          count
          (let ((letter (peek-char port)))
            (and (char? letter)
                 (not (stops? count letter))
                 (loop (+ count 1) (cons (read-char port) (list-head latest (min count size))))))))))

; The parts of a text that a pattern separates.
(define (%split text pattern)
  (when (string=? pattern "") (%refuse 'string-subst pattern))
  (let loop ((start 0) (parts '()))
    (let ((found (%find pattern text start)))
      (if found
          (loop (+ found (string-length pattern)) (cons (substring text start found) parts))
          (reverse (cons (substring text start (string-length text)) parts))))))

(define (%join parts glue)
  (if (null? parts)
      ""
      (apply string-append (cdr (append-map (lambda (part) (list glue part)) parts)))))

(define (string-subst text old new . more)
  (let ((changed (%join (%split text old) new)))
    (if (null? more) changed (apply string-subst changed more))))

(define (count-newlines text) (- (length (%split text "\n")) 1))
