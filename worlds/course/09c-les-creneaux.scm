(exercice
  (format 2)
  (titre "Les créneaux du château" "The castle battlements")
  (consigne
    "Le chevalier trouve son château trop plat. Il veut des créneaux !
     Trace cette frise en noir, au-dessus du mur. Attention : à la fin d'un motif,
     la tortue doit regarder du même côté qu'au début, prête pour le suivant."
    "The knight finds his castle too flat. He wants battlements!
     Draw this frieze in noir (black) above the wall. Take care: at the end of a
     pattern, the turtle must face the same way as at its start, ready for the next.")
  (indice "Un motif monte, passe en haut, redescend, puis passe en bas."
          "A pattern goes up, along the top, down again, then along the bottom.")
  (indice "Essaie d'abord avec un seul tour de boucle, et regarde où finit la tortue."
          "Try with just one round of the loop first, and see where the turtle ends.")
  (indice "Dans un motif, elle tourne autant de fois à gauche qu'à droite."
          "In one pattern, she turns left as many times as she turns right.")
  (depart "(baisser-crayon noir)
(repeter 4
  (avancer)
  (avancer))
")
  (preparer
    (dessiner-monde '((~ eau) (p porte) (c chevalier) (f feu))
      ". . . . . . . . ."
      "> . . . . . . . ."
      ". . f . . . f . ."
      ". . . c p . . . ."
      "~ ~ ~ ~ . ~ ~ ~ ~")
    (donner-categorie 'eau 'obstacle)
    (peindre-un-rectangle 0 2 8 3 gris)
    (peindre-dans-le-monde 4 4 marron))
  (monde-final "Le château a ses créneaux" "The castle has its battlements"
    (comparer traits)
    (do ((x 0 (+ x 1))) ((= x 8))
      (tracer-un-rectangle x 0 x 1 noir)
      (tracer-un-rectangle x (modulo x 2) (+ x 1) (modulo x 2) noir)))
  (mots-obligatoires repeter)
  (taille-max 12)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon))
