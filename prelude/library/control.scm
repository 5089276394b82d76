; The procedures of R5RS that call procedures, and so have to work with call/cc.

;;; Lists.

(define (%map procedure list . lists)
  (if (null? lists)
      (%map-one procedure list '())
      (%map-all procedure (cons list lists) '())))

(define (%map-one procedure list done)
  (if (pair? list)
      (%map-one procedure (cdr list) (cons (procedure (car list)) done))
      (reverse done)))

(define (%map-all procedure lists done)
  (if (memq #f (%map-one pair? lists '()))
      (reverse done)
      (%map-all procedure
                (%map-one cdr lists '())
                (cons (apply procedure (%map-one car lists '())) done))))

(define (%for-each procedure list . lists)
  (if (null? lists)
      (%for-each-one procedure list)
      (%map-all procedure (cons list lists) '()))
  (if #f #f))

(define (%for-each-one procedure list)
  (when (pair? list)
    (procedure (car list))
    (%for-each-one procedure (cdr list))))

;;; Promises and several values.

; A promise that forces itself keeps the first value that comes back.
(define (%make-promise thunk)
  (let ((value #f))
    (%promise
     (lambda ()
       (when thunk
         (let ((result (thunk)))
           (when thunk
             (set! value result)
             (set! thunk #f))))
       value))))

(define (%call-with-values producer consumer)
  (apply consumer (%values->list (producer))))

;;; Continuations.

(define (%dynamic-wind before thunk after)
  (before)
  (set! %winds (cons (cons before after) %winds))
  (let ((result (thunk)))
    (set! %winds (cdr %winds))
    (after)
    result))

(define (%call/cc receiver)
  (let* ((winds %winds)
         (calls (%save-calls))
         (result (%capture)))
    (if (%continuation? result)
        (receiver (lambda results
                    (%rewind winds (- (length %winds) (length winds)))
                    (%restore-calls calls)
                    (result (apply values results))))
        result)))

; The surplus is how much longer %winds is than the goal.
(define (%rewind goal surplus)
  (cond ((eq? %winds goal))
        ((>= surplus 0)
         (let ((after (cdar %winds)))
           (set! %winds (cdr %winds))
           (after)
           (%rewind goal (- surplus 1))))
        (else
         (%rewind (cdr goal) (+ surplus 1))
         ((caar goal))
         (set! %winds goal))))

;;; Marks. One lasts for the time of a call, and an error that ends the run takes it away.

; The key is a procedure that does nothing.
(define (%with-mark key value thunk)
  (%dynamic-wind key thunk (lambda () value)))

(define (%mark key default)
  (let ((entry (assq key %winds)))
    (if entry ((cdr entry)) default)))

; What `error` calls instead of ending the run.
(define %on-error #f)
