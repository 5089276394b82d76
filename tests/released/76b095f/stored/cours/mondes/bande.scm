(set! limite-x (+ 3 (hasard 6))) (set! limite-y 2) (creer-monde)
