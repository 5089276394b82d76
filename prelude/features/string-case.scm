; SLIB's changes of case. Bambin already has string-upcase and string-downcase.

(feature (names string-case) (reach everywhere) (opens legacy))

(define (string-capitalize text)
  (let ((letters (string->list text)))
    (list->string (map (lambda (before letter)
                         (if (char-alphabetic? before) (char-downcase letter) (char-upcase letter)))
                       (cons #\space letters)
                       letters))))

(define (%overwrite! text new)
  (fold (lambda (letter index) (string-set! text index letter) (+ index 1)) 0 (string->list new))
  text)

(define (string-upcase! text) (%overwrite! text (string-upcase text)))
(define (string-downcase! text) (%overwrite! text (string-downcase text)))
(define (string-capitalize! text) (%overwrite! text (string-capitalize text)))
(define (string-ci->symbol text) (string->symbol (string-downcase text)))

(define (symbol-append . parts)
  (define (spelling part)
    (cond ((symbol? part) (symbol->string part))
          ((string? part) (string-downcase part))
          ((number? part) (number->string part))
          ((char? part) (string (char-downcase part)))
          ((not part) "")
          (else (%wrong 'symbol-append 'symbol part))))
  (string->symbol (apply string-append (map spelling parts))))

(define (studlycapsexpand text . delimiter)
  (let ((letters (string->list text))
        (gap (string->list (format #f "~a" (if (null? delimiter) "-" (car delimiter))))))
    (define (spread before letter after)
      (if (and (char-upper-case? letter)
               (or (char-lower-case? before) (and (char-upper-case? before) (char-lower-case? after))))
          (append gap (list letter))
          (list letter)))
    (list->string (append-map spread (cons #\space letters) letters (cdr (append letters '(#\space)))))))
