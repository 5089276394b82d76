(exercice
  (format 3)
  (titre "L'écharpe mitée" "The moth-eaten scarf")
  (consigne
    "Les mites ont mangé tout un rang de l'écharpe ! Repeins-le bande par bande.
     Il te faut du rouge, du blanc et du bleu, mais les largeurs changent.
     Cette fois, invente le mot toi-même : (bande 2 rouge) doit peindre deux cases."
    "The moths have eaten a whole row of the scarf! Repaint it stripe by stripe.
     You need rouge, blanc (white) and bleu, but the widths change.
     This time, make up the word yourself: (bande 2 rouge) must paint two cells.")
  (indice "Écris d'abord les ordres d'une seule bande, sans mot nouveau."
          "First write the orders for a single stripe, with no new word.")
  (indice "Deux choses changent d'une bande à l'autre : chacune devient un paramètre."
          "Two things change from stripe to stripe: each becomes a parameter.")
  (indice "Ton mot ressemble à servir, au marché. Écris-le tout en haut du programme."
          "Your word is like servir, at the market. Write it at the very top of the program.")
  (depart "(repeter 2
  (avancer)
  (peindre rouge))
")
  (preparer
    (dessiner-monde '()
      ". . . . . . . . . ."
      ". . . . . . . . . ."
      "> . . . . . . . . ."
      ". . . . . . . . . .")
    (define (tricoter y)
      (for-each (lambda (x teinte) (peindre-dans-le-monde x y teinte))
                '(1 2 3 4 5 6 7 8 9)
                '(rouge rouge blanc bleu bleu bleu blanc rouge rouge)))
    (for-each tricoter '(0 1 3)))
  (monde-final "L'écharpe est réparée" "The scarf is mended"
    (comparer couleurs)
    (tricoter 2))
  (mots-obligatoires apprendre)
  (parametre-obligatoire)
  (taille-max 10)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal?))
