(exercice
  (format 2)
  (titre "Le collier de perles" "The bead necklace")
  (consigne
    "C'est l'anniversaire de Mamie Tortue. Peins-lui un collier de neuf perles !
     Un dessin qui se répète s'appelle une frise. Le morceau répété est son motif.
     Trouve le motif du modèle, et ne l'écris qu'une seule fois."
    "It is Granny Turtle's birthday. Paint her a necklace of nine beads!
     A drawing that repeats is called a frieze. The repeated piece is its pattern.
     Find the pattern of the model, and write it only once.")
  (indice "Dis les couleurs du modèle à voix haute. Quand est-ce que cela recommence ?"
          "Say the colours of the model aloud. When do they start again?")
  (indice "Un tour de boucle doit peindre un motif entier, et pas une seule perle."
          "One round of the loop must paint a whole pattern, and not just one bead.")
  (indice "Chaque perle demande deux ordres. Ils vont tous à l'intérieur de la boucle."
          "Each bead takes two orders. They all go inside the loop.")
  (depart "(repeter 3
  (avancer)
  (peindre rouge))
")
  (preparer
    (dessiner-monde '((c coeur) (* etoile))
      ". c . * . c . * . c"
      "> . . . . . . . . ."
      ". * . c . * . c . *"))
  (monde-final "Le collier ressemble au modèle" "The necklace looks like the model"
    (comparer couleurs)
    (do ((x 1 (+ x 1))) ((> x 9))
      (peindre-dans-le-monde x 1 (list-ref '(bleu rouge jaune) (modulo x 3)))))
  (mots-obligatoires repeter)
  (taille-max 8)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter))
