(exercice
  (format 2)
  (titre "Le vitrail" "The stained-glass window")
  (consigne
    "Les quatre carreaux du vitrail vont tomber ! Entoure chacun d'un trait noir.
     Le programme de départ en entoure un, et ramène la tortue au centre.
     Les trois autres sont pareils, mais tournés. Il te faut une troisième boucle."
    "The four panes of the window are about to fall! Draw a black line round each.
     The starting program does one, and brings the turtle back to the centre.
     The other three are the same, only turned. You need a third loop.")
  (indice "Que dessine la tortue si elle refait son carré tout de suite ? Le même !"
          "What does the turtle draw if she does her square again straight away? The same one!")
  (indice "Entre deux carreaux, il faut un ordre qui la tourne vers le suivant."
          "Between two panes, she needs an order that turns her towards the next one.")
  (indice "La nouvelle boucle contient tout le carré, puis cet ordre. Regarde bien où elle finit."
          "The new loop holds the whole square, then that order. Watch where it ends.")
  (depart "(baisser-crayon noir)
(repeter 4
  (repeter 3 (avancer))
  (tourner-droite))
")
  (preparer
    (set! limite-x 7)
    (set! limite-y 7)
    (creer-monde)
    (placer-tortue 3 3 est)
    (peindre-un-rectangle 1 1 2 2 rouge)
    (peindre-un-rectangle 4 1 5 2 jaune)
    (peindre-un-rectangle 1 4 2 5 bleu)
    (peindre-un-rectangle 4 4 5 5 vert))
  (monde-final "Chaque carreau est entouré" "Each pane has a line round it"
    (comparer traits)
    (for-each (lambda (x y) (tracer-un-rectangle x y (+ x 3) (+ y 3) noir))
              '(0 3 0 3) '(0 0 3 3)))
  (mots-obligatoires repeter)
  (taille-max 9)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon))
