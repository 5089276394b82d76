(exercice
  (format 3)
  (titre "Les boîtes gigognes" "The nesting boxes")
  (consigne
    "Pour faire durer la surprise, emballe le trésor dans trois boîtes carrées :
     une rouge de 6 pas, puis une verte de 4 pas, et enfin une bleue de 2 pas.
     Le mot carre ne connaît qu'une taille. Donne-lui un paramètre !"
    "To make the surprise last, wrap the treasure in three square boxes:
     a red one of 6 steps, then a green one of 4, and last a blue one of 2.
     The word carre (square) only knows one size. Give it a parameter!")
  (indice "Le mot contient deux nombres. Lequel change d'une boîte à l'autre ?"
          "The word holds two numbers. Which one changes from box to box?")
  (indice "Comme pour marcher, le paramètre suit le nom du mot. En texte, des parenthèses les réunissent."
          "As with marcher, the parameter follows the word's name. In text, brackets hold the two.")
  (indice "Change de crayon entre deux boîtes. Un nouveau trait recouvre l'ancien."
          "Change pens between two boxes. A new line covers the old one.")
  (depart "(apprendre carre
  (repeter 4
    (repeter 6 (avancer))
    (tourner-droite)))

(baisser-crayon rouge)
(carre)
")
  (preparer
    (dessiner-monde '((t tresor) (c coeur) (* etoile))
      ". . . . . . ."
      ". * . * . * ."
      ". . . . . . ."
      ". c . c . * ."
      ". . . . . . ."
      ". t . c . * ."
      "^ . . . . . ."))
  (monde-final "Les trois boîtes sont dessinées" "The three boxes are drawn"
    (comparer traits)
    (for-each (lambda (teinte n) (tracer-un-rectangle 0 (- 6 n) n 6 teinte))
              '(rouge vert bleu) '(6 4 2)))
  (mots-obligatoires apprendre)
  (parametre-obligatoire)
  (taille-max 13)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal?))
