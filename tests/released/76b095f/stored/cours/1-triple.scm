(exercice
  (format 2)
  (titre "Le triple" "Three times as much")
  (essais 4)
  (mots-connus variable demander ecrire *)
  (preparer (variable n (+ 10 (hasard 30))) (repondre n))
  (but "Le triple est écrit" (et (a-ecrit? (* 3 n)) (pas (a-ecrit? (+ 1 (* 3 n)))))))
