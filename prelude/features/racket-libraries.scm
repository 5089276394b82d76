; Racket's libraries. Asking for one does not give back to Racket a name that another has taken.

(feature (names racket/list racket/string racket/math racket/function) (opens racket))
