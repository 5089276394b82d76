(exercice
  (format 2)
  (titre "La route toute neuve" "The brand-new road")
  (consigne
    "La route est finie, mais il manque les pointillés. Les voitures attendent !
     (lever-crayon) relève le crayon : la tortue marche alors sans rien tracer.
     Trace les quatre tirets jaunes du modèle."
    "The road is finished, but the dashes are missing. The cars are waiting!
     (lever-crayon) lifts the pen: the turtle then walks without drawing.
     Draw the four yellow dashes of the model.")
  (indice "Le motif est un tiret suivi d'un vide. Combien de fois le vois-tu ?"
          "The pattern is a dash followed by a gap. How many times do you see it?")
  (indice "Le vide aussi demande un pas." "The gap takes a step too.")
  (indice "Un crayon levé le reste. Il faut donc le baisser à chaque tour de boucle."
          "A lifted pen stays up. So it must be lowered in each round of the loop.")
  (depart "(baisser-crayon jaune)
(repeter 8 (avancer))
")
  (preparer
    (dessiner-monde '((& haie) (f fleur) (a voiture))
      "& f & & f & & f &"
      ". . . . . . . a a"
      "> . . . . . . . ."
      "a a . . . . . . ."
      "f & & f & & f & &")
    (donner-categorie 'haie 'obstacle)
    (peindre-un-rectangle 0 1 8 1 gris)
    (peindre-un-rectangle 0 3 8 3 gris))
  (monde-final "La route a ses pointillés" "The road has its dashes"
    (comparer traits)
    (for-each (lambda (x) (tracer-dans-le-monde x 2 (+ x 1) 2 jaune)) '(0 2 4 6)))
  (mots-obligatoires repeter)
  (taille-max 6)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon))
