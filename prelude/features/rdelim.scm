; Guile's reading up to a delimiter.

(feature (names ice-9/rdelim))

(define (read-delimited delimiters . options)
  (let ((port (if (null? options) (current-input-port) (car options)))
        (handling (if (= (length options) 2) (cadr options) 'trim)))
    (do ((letters '() (cons (read-char port) letters)))
        ((let ((next (peek-char port))) (or (eof-object? next) (string-index delimiters next)))
         (let* ((end (if (eq? handling 'peek) (peek-char port) (read-char port)))
                (text (if (and (null? letters) (eof-object? end)) end (list->string (reverse letters)))))
           (case handling
             ((trim peek) text)
             ((split) (cons text end))
             ((concat) (if (char? end) (string-append text (string end)) text))
             (else (%refuse 'read-delimited handling))))))))

(define (read-line . options)
  (if (= (length options) 2) (apply read-delimited "\n" options) (apply base:read-line options)))

(define (read-string . options)
  (let ((port (if (null? options) (current-input-port) (car options)))
        (most (and (= (length options) 2) (cadr options))))
    (do ((count 0 (+ count 1)) (letters '() (cons (read-char port) letters)))
        ((or (eqv? count most) (eof-object? (peek-char port))) (list->string (reverse letters))))))
