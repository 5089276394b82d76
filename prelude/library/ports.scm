; The procedures that open a port, hand it to a procedure, and close it.

(define (%call-with-port port procedure)
  (let ((result (procedure port)))
    (close-port port)
    result))

; The port is the current one while thunk runs.
(define (%with-port port thunk)
  (let* ((other port)
         (swap! (lambda () (set! other (%swap-port other)))))
    (%call-with-port port (lambda (port) (%dynamic-wind swap! thunk swap!)))))

(define (%call-with-input-file name procedure) (%call-with-port (open-input-file name) procedure))

(define (%call-with-output-file name procedure) (%call-with-port (open-output-file name) procedure))

(define (%call-with-input-string text procedure) (procedure (open-input-string text)))

(define (%with-input-from-file name thunk) (%with-port (open-input-file name) thunk))

(define (%with-output-to-file name thunk) (%with-port (open-output-file name) thunk))

(define (%with-input-from-string text thunk) (%with-port (open-input-string text) thunk))

(define (%call-with-output-string procedure)
  (let ((port (open-output-string)))
    (procedure port)
    (get-output-string port)))

(define (%with-output-to-string thunk)
  (%call-with-output-string (lambda (port) (%with-port port thunk))))
