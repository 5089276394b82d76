(exercice
  (format 2)
  (titre "L'arc-en-ciel" "The rainbow")
  (consigne
    "L'orage a fait un trou dans l'arc-en-ciel. Vite, un pinceau !
     (peindre rouge) peint en rouge la case qui est sous la tortue.
     Elle a aussi du jaune, du vert et du bleu. Bouche le trou comme sur le modèle."
    "The storm has torn a hole in the rainbow. Quick, a paintbrush!
     (peindre rouge) paints the cell under the turtle red.
     She also has jaune (yellow), vert (green) and bleu (blue). Copy the model.")
  (indice "Regarde le modèle : de quelle couleur est chaque case du trou ?"
          "Look at the model: what colour is each cell of the hole?")
  (indice "Peindre ne fait pas avancer, et avancer ne peint rien."
          "Painting is not moving, and moving paints nothing.")
  (indice "Pour chaque case, écris le même ordre qu'à la première ligne, avec une autre couleur."
          "For each cell, write the same order as on the first line, with another colour.")
  (depart "(peindre rouge)
(avancer)
")
  (preparer
    (dessiner-monde '((& haie) (f fleur) (t tresor))
      ". . . . v . . . ."
      ". . . . . . . . ."
      ". . . . . . . . ."
      ". . . . . . . . ."
      ". . . . . . . . ."
      "t f & f f f & f &")
    (define (peindre-colonne x)
      (do ((y 0 (+ y 1))) ((= y 5))
        (let* ((carre (+ (* (- x 4) (- x 4)) (* (- y 4) (- y 4))))
               (bande (assv (inexact->exact (round (sqrt carre)))
                            '((1 bleu) (2 vert) (3 jaune) (4 rouge)))))
          (if bande (peindre-dans-le-monde x y (cadr bande))))))
    (for-each peindre-colonne '(0 1 2 3 5 6 7 8)))
  (monde-final "L'arc-en-ciel est réparé" "The rainbow is mended"
    (comparer couleurs)
    (peindre-colonne 4))
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre))
