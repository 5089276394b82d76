(exercice
  (format 2)
  (titre "La maison sans porte" "The house with no door")
  (consigne
    "Le maçon a oublié la porte ! Heureusement, la tortue a un crayon.
     Après (baisser-crayon marron), chacun de ses pas laisse un trait marron.
     Dessine la porte comme sur le modèle."
    "The builder forgot the door! Luckily, the turtle has a pen.
     After (baisser-crayon marron), each step she takes leaves a brown line.
     Draw the door as on the model.")
  (indice "Le programme de départ marche sans rien tracer : le crayon est encore en l'air."
          "The starting program walks without drawing: the pen is still in the air.")
  (indice "Un seul ordre suffit pour baisser le crayon, mais il doit venir avant le premier pas."
          "One order is enough to lower the pen, but it must come before the first step.")
  (indice "La porte a trois côtés. Suis-les du doigt, en comptant les pas et les virages."
          "The door has three sides. Follow them with your finger, and count the steps and turns.")
  (depart "(avancer)
(avancer)
(tourner-droite)
")
  (preparer
    (define (aplat teinte x1 y1 x2 y2)
      (do ((y y1 (+ y 1))) ((> y y2))
        (do ((x x1 (+ x 1))) ((> x x2))
          (peindre-dans-le-monde x y teinte))))
    ; Le tour d'un rectangle. S'il est plat, c'est un simple trait.
    (define (contour teinte x1 y1 x2 y2)
      (do ((x x1 (+ x 1))) ((= x x2))
        (tracer-dans-le-monde x y1 (+ x 1) y1 teinte)
        (tracer-dans-le-monde x y2 (+ x 1) y2 teinte))
      (do ((y y1 (+ y 1))) ((= y y2))
        (tracer-dans-le-monde x1 y x1 (+ y 1) teinte)
        (tracer-dans-le-monde x2 y x2 (+ y 1) teinte)))
    (dessiner-monde '((& haie) (f fleur) (a abeille))
      ". . . . . . . . a"
      ". . . . . . . . ."
      ". . . . . . . . ."
      ". . . . . . . . ."
      ". . . . . . . . ."
      "& . . ^ . . . . f")
    (aplat rouge 2 0 6 0)
    (aplat rouge 0 1 8 1)
    (contour noir 1 2 7 5)
    (aplat bleu 2 3 2 3)
    (aplat bleu 6 3 6 3))
  (monde-final "La maison a sa porte" "The house has its door"
    (comparer traits)
    (contour marron 3 3 3 5)
    (contour marron 3 3 5 3)
    (contour marron 5 3 5 5))
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre
    baisser-crayon))
