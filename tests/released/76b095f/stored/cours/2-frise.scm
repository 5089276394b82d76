(exercice
  (format 2)
  (titre "La frise")
  (essais 3)
  (preparer (load "mondes/bande.scm") (variable bout (- limite-x 1)))
  (monde-final "La frise est peinte et soulignée" (comparer couleurs traits)
    (peindre-un-rectangle 1 0 bout 0 rouge)
    (tracer-un-rectangle 0 0 bout 0 bleu)))
