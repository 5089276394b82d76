(exercice
  (format 2)
  (titre "Le goûter du poussin" "The chick's snack")
  (consigne
    "Piou, piou ! Le poussin réclame son goûter.
     (poser graine) sort une graine du sac et la pose sous la tortue.
     Va prendre la graine, puis pose-la sur la case du poussin."
    "Cheep, cheep! The chick wants its snack.
     (poser graine) takes a seed out of the bag and puts it under the turtle.
     Go and take the seed (graine), then put it on the chick's cell.")
  (indice "Pour poser la graine, il faut d'abord l'avoir dans le sac."
          "To put the seed down, you must first have it in the bag.")
  (indice "L'eau barre la route. Dans quelle colonne faut-il tourner vers le poussin ?"
          "The water is in the way. In which column must you turn towards the chick?")
  (indice "Ne pose pas la graine devant le poussin : la tortue doit aller sur sa case."
          "Do not put the seed in front of the chick: the turtle must go onto its cell.")
  (depart "(avancer)\n(prendre graine)\n")
  (preparer
    (creer-objet graine)
    (dessiner-monde '((& haie) (~ eau) (f fleur) (g graine) (p poussin))
      "& f p f &"
      "~ ~ . . ."
      "> g . . f")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle))
  (but "Le poussin a sa graine" "The chick has its seed"
       (equal? (regarder-dans-le-monde 2 0) '(graine poussin)))
  (mots-interdits lancer pousser)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser))
