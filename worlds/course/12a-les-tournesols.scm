(exercice
  (format 2)
  (titre "Les tournesols" "The sunflowers")
  (consigne
    "Les abeilles ont faim. Dessine-leur les quatre tournesols du modèle !
     Ils sont tous pareils, mais pas à la même distance : une boucle ne suffit pas.
     Termine le mot tournesol : il doit ramener la tortue au sol, prête à repartir."
    "The bees are hungry. Draw them the four sunflowers of the model!
     They are all alike, but not evenly spaced: a loop is not enough.
     Finish the word tournesol: it must bring the turtle down, ready to walk on.")
  (indice "Pour l'instant, la tortue reste perchée sur sa fleur, le nez en l'air."
          "For now, the turtle stays perched on her flower, nose in the air.")
  (indice "Tu connais un ordre pour redescendre sans se retourner. Repasser sur un trait ne gêne pas."
          "You know an order for coming down without turning round. Going over a line does no harm.")
  (indice "Quand le mot marche, compte sur le modèle les pas entre deux tiges."
          "Once the word works, count on the model the steps between two stems.")
  (depart "(apprendre tournesol
  (tourner-gauche)
  (repeter 2 (avancer))
  (peindre jaune))

(baisser-crayon vert)
(avancer)
(tournesol)
")
  (preparer
    (dessiner-monde '((a abeille))
      ". . a . . . . a . ."
      ". . . . . . . . . a"
      ". . . . . . . . . ."
      "> . . . . . . . . ."
      ". . . . . . . . . .")
    (peindre-un-rectangle 0 4 9 4 marron))
  (monde-final "Les quatre tournesols sont dessinés" "The four sunflowers are drawn"
    (comparer couleurs traits)
    (tracer-un-rectangle 0 3 8 3 vert)
    (for-each (lambda (x) (tracer-un-rectangle x 1 x 3 vert) (peindre-dans-le-monde x 1 jaune))
              '(1 3 6 8)))
  (mots-obligatoires apprendre)
  (taille-max 22)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre))
