(exercice
  (format 3)
  (titre "La ville en couleurs" "The colourful town")
  (consigne
    "Te voilà architecte ! Construis les six immeubles du modèle le long de la rue.
     Invente un mot qui reçoit une hauteur et une teinte, et qui en bâtit un.
     Tu as du rouge, du jaune, du violet, du vert, du rose et du bleu."
    "You are an architect now! Build the model's six towers along the street.
     Make up a word that is given a height and a colour, and builds one tower.
     You have rouge, jaune, violet (purple), vert, rose (pink) and bleu.")
  (indice "Un immeuble ressemble à un tuyau de la flûte, mais il monte au lieu de descendre."
          "A tower is like one of the pan pipes, but it goes up instead of down.")
  (indice "Ton mot doit ramener la tortue dans la rue, tournée comme au départ."
          "Your word must bring the turtle back to the street, facing as she did at the start.")
  (indice "Pour gagner des ordres, mets aussi dans le mot le pas qui mène à l'immeuble."
          "To save orders, put the step that leads to the tower inside the word too.")
  (depart "(avancer)
(tourner-gauche)
(repeter 3
  (avancer)
  (peindre rouge))
")
  (preparer
    (dessiner-monde '((* etoile) (& haie) (a voiture))
      ". * . * . . . *"
      "* . . . . . . ."
      ". . . . . . . ."
      ". . . . . . . ."
      ". . . . . . . ."
      "& . . . . . . &"
      "> . . . . . . a")
    (peindre-un-rectangle 0 6 7 6 gris))
  (monde-final "La ville ressemble au modèle" "The town looks like the model"
    (comparer couleurs)
    (for-each (lambda (x toit teinte) (peindre-un-rectangle x toit x 5 teinte))
              '(1 2 3 4 5 6)
              '(3 1 4 2 0 3)
              '(rouge jaune violet vert rose bleu)))
  (mots-obligatoires apprendre)
  (parametre-obligatoire)
  (taille-max 18)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal?))
