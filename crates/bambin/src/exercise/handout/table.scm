;; Fills the table of the values that one form of a goal takes. Each row is a task of its own, so
;; that a row which fails, as a division by zero does, only leaves a gap.

(define %tasks '())
(define %rows '())
(define %count 0)

;; `%no-table` is not defined: its error is not one that a row may have.
(define (%later task)
  (set! %count (+ %count 1))
  (if (> %count 2000) (%no-table) (set! %tasks (cons task %tasks))))

(define (%walk visit . lists)
  (cond ((not (memv #f (map pair? lists)))
         (%later (lambda () (apply visit (map car lists))))
         (apply %walk visit (map cdr lists)))
        ((not (memv '() lists)) (%no-table))))

;; A form that gives nothing is there for its effect.
(define (%row key value)
  (if (eq? value (if #f #f)) (%no-table) (set! %rows (cons (list key value) %rows))))

(define (%work)
  (if (pair? %tasks)
      (let ((task (car %tasks)))
        (set! %tasks (cdr %tasks))
        (task)
        (%work))))

;; Equal keys, such as 0.0 and -0.0, may have different values.
(define (%table)
  (let ((text (lambda (rows) (call-with-output-string (lambda (port) (write rows port)))))
        (found (map (lambda (row) (assoc (car row) %rows)) %rows)))
    (if (and (null? %tasks) (equal? (text %rows) (text found))) %rows (%no-table))))
