; What every interpreter needs. The files in library/ are compiled a definition at a time, when a
; program names the word that needs it. There, %filter is the word filter, and so on.
;
; These names are the library's own: a program can neither see nor redefine them, nor the words
; that they use. The table of words checks the arguments before it hands over to one of them.

; Services for native words, which cannot call a procedure themselves. Each comes before its
; callers, since an unknown name would make every start search the files in library/.

(define (%identity value) value)

(define (%then procedure arguments next-step)
  (%continue next-step (apply procedure arguments)))

(define (%call-last procedure arguments)
  (apply procedure arguments))

; Gives a call the frame that the depth limit counts.
(define (%call-apart procedure arguments)
  (let ((result (%call-last procedure arguments)))
    result))

; Leaves the engine, and gives the value once the interpreter resumes the run.
(define (%pause value)
  (let ((rest-of-run (%capture)))
    (if (%continuation? rest-of-run) (%park rest-of-run) value)))

; During the pause, the interpreter answers the request that a word has left.
(define (%ask)
  (%pause #f)
  (%answer))

(define (%evaluate)
  ((%ask)))

; The dynamic-winds in progress, innermost first, as (before . after).
(define %winds '())
