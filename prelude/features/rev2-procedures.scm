; What the second report had and later ones dropped, less what Bambin already has.

(feature (names rev2-procedures r2rs) (reach everywhere) (opens legacy))

(define (%move! from start to at steps)
  (for-each (lambda (step) (string-set! to (+ at step) (string-ref from (+ start step)))) steps))

(define (substring-move-left! from start end to at) (%move! from start to at (iota (- end start))))

(define (substring-move-right! from start end to at)
  (%move! from start to at (reverse (iota (- end start)))))

(define (substring-fill! text start end letter)
  (for-each (lambda (index) (string-set! text index letter)) (iota (- end start) start)))

(define (string-null? text) (string=? text ""))
(define <? <)
(define <=? <=)
(define =? =)
(define >? >)
(define >=? >=)
