(exercice
  (format 2)
  (titre "Des chaussettes pour l'hiver" "Socks for the winter")
  (consigne
    "La tortue tricote une chaussette par patte : 2 par poule, 4 par renard.
     Demande le nombre de poules, puis de renards. Écris le total des chaussettes.
     (+ 1 5) calcule 1 plus 5, et (* 3 5) calcule 3 fois 5.
     Un calcul peut en contenir un autre : (+ 1 (* 3 5)) répond 16."
    "The turtle knits one sock for each leg: 2 for a hen, 4 for a fox.
     Ask for the number of hens, then of foxes. Write the total number of socks.
     (+ 1 5) works out 1 plus 5, and (* 3 5) works out 3 times 5.
     One sum can hold another: (+ 1 (* 3 5)) answers 16.")
  (indice "Avec 3 poules et 2 renards, il faut 14 chaussettes. Quels calculs as-tu faits ?"
          "With 3 hens and 2 foxes, it takes 14 socks. What sums did you do?")
  (indice "Dans un calcul, le nom d'une variable peut remplacer un nombre."
          "In a sum, the name of a variable can stand for a number.")
  (indice "Écris d'abord les chaussettes des poules seules. Quand c'est juste, ajoute celles des renards."
          "First write the socks of the hens alone. Once that is right, add those of the foxes.")
  (depart "(variable poules (demander \"Combien de poules ?\"))
(ecrire poules)
"
          "(variable poules (demander \"How many hens?\"))
(ecrire poules)
")
  (essais 10)
  (preparer
    (dessiner-monde '((& haie) (c caisse) (f feu))
      "& . . . . . . . . &"
      "& & & & c > f & & &"
      "& . . . . . . . . &")
    (donner-categorie 'haie 'obstacle)
    (define poules (+ 2 (hasard 7)))
    (define renards (+ 1 (hasard 8)))
    (do ((x 1 (+ x 1))) ((> x 8))
      (if (<= x poules) (poser-dans-le-monde x 0 'poule))
      (if (<= x renards) (poser-dans-le-monde x 2 'renard)))
    (define pattes (+ poules poules renards renards renards renards))
    (repondre poules renards))
  (but "Le nombre de chaussettes est écrit" "The number of socks is written" (a-ecrit? pattes))
  (mots-obligatoires demander)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + *))
