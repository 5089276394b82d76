(exercice
  (format 3)
  (titre "La galaxie" "The galaxy")
  (consigne
    "Ramasse la spirale d'étoiles ! Chaque côté en a une de moins : 8, 7, 6…
     Un mot peut s'appeler lui-même avec un nombre plus petit, jusqu'à zéro.
     (- n 1) calcule n moins 1, sans changer ce que contient n."
    "Pick up the whole spiral of stars! Each side has one star fewer: 8, 7, 6…
     A word can call itself with a smaller number, all the way down to zero.
     (- n 1) works out n minus 1, without changing what n holds.")
  (indice "Après le premier côté et un virage, il reste une spirale de 7."
          "After the first side and a turn, a spiral of 7 is left.")
  (indice "Et après un côté de n, quelle spirale reste-t-il ? Tu as un mot pour la ramasser."
          "And after a side of n, what spiral is left? You have a word to pick it up.")
  (indice "Si la tortue tourne en rond, c'est que le nombre ne diminue pas."
          "If the turtle goes round in circles, the number is not getting smaller.")
  (depart "(apprendre (spirale n)
  (si (> n 0)
      (faire (repeter n (avancer) (prendre etoile))
             (tourner-droite))))

(spirale 8)
")
  (preparer
    (creer-objet etoile)
    (dessiner-monde '((* etoile) (m missile))
      "> * * * * * * * *"
      ". . . . . . . . *"
      ". . * * * * * . *"
      ". . * . . . * . *"
      ". . * . * . * . *"
      ". . * . * * * . *"
      "m . * . . . . . *"
      ". . * * * * * * *"))
  (but "Toutes les étoiles sont ramassées" "All the stars are picked up"
       (= 0 (compter-dans-le-monde etoile)))
  (mots-obligatoires apprendre)
  (recursion-obligatoire)
  (mots-interdits variable mettre augmenter diminuer)
  (taille-max 12)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal? -))
