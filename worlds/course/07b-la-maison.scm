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
    (dessiner-monde '((& haie) (f fleur) (a abeille))
      ". . . . . . . . a"
      ". . . . . . . . ."
      ". . . . . . . . ."
      ". . . . . . . . ."
      ". . . . . . . . ."
      "& . . ^ . . . . f")
    (peindre-un-rectangle 2 0 6 0 rouge)
    (peindre-un-rectangle 0 1 8 1 rouge)
    (tracer-un-rectangle 1 2 7 5 noir)
    (peindre-dans-le-monde 2 3 bleu)
    (peindre-dans-le-monde 6 3 bleu))
  (monde-final "La maison a sa porte" "The house has its door"
    (comparer traits)
    (tracer-un-rectangle 3 3 3 5 marron)
    (tracer-un-rectangle 3 3 5 3 marron)
    (tracer-un-rectangle 5 3 5 5 marron))
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre
    baisser-crayon))
