(exercice
  (format 2)
  (titre "La tortue caméléon" "The chameleon turtle")
  (consigne
    "Aujourd'hui, la tortue se prend pour un caméléon. Sur une case peinte, elle
     change de teinte. Puis elle peint les cases suivantes de cette teinte-là.
     Une variable peut aussi garder une couleur, ou la réponse d'un mot.
     (mettre teinte rouge) remplace par rouge ce que contenait la boîte teinte."
    "Today, the turtle thinks she is a chameleon. On a painted cell, she takes
     its colour. Then she paints the next cells in that same colour.
     A variable can also keep a colour, or the answer of a word.
     (mettre teinte rouge) replaces what the box teinte held with rouge.")
  (indice "Sur chaque case, il y a deux cas : elle est peinte, ou elle ne l'est pas."
          "On each cell, there are two cases: it is painted, or it is not.")
  (indice "Sur une case peinte, il n'y a rien à peindre, mais il y a quelque chose à retenir."
          "On a painted cell, there is nothing to paint, but there is something to remember.")
  (indice "Le mot qui regardait les lampions sert ici deux fois : comme question, et pour remplir la boîte."
          "The word that looked at the lanterns serves twice here: as a question, and to fill the box.")
  (depart "(variable teinte vert)
(tant-que (peut-avancer?)
  (avancer)
  (peindre teinte))
")
  (essais 10)
  (preparer
    (dessiner-monde '((& haie) (f fleur) (b banane) (a abeille))
      "& b & & a & & b & &"
      "> . . . . . . . . ."
      "& & f & & f & & f &")
    (donner-categorie 'haie 'obstacle)
    (define palette '(rouge bleu jaune violet orange rose))
    (define rang (hasard 6))
    (for-each (lambda (x)
                (set! rang (modulo (+ rang 1 (hasard 2)) 6))
                (peindre-dans-le-monde x 1 (list-ref palette rang)))
              (list 1 (+ 3 (hasard 2)) (+ 6 (hasard 3)))))
  (monde-final "Chaque teinte continue jusqu'à la suivante" "Each colour goes on until the next one"
    (comparer couleurs)
    (do ((x 2 (+ x 1))) ((= x limite-x))
      (if (eq? (couleur-dans-le-monde x 1) rien)
          (peindre-dans-le-monde x 1 (couleur-dans-le-monde (- x 1) 1)))))
  (mots-obligatoires mettre)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre))
