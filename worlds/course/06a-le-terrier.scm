(exercice
  (format 2)
  (titre "Le terrier" "The burrow")
  (consigne
    "Une graine a roulé au fond du terrier. Il est trop étroit pour y tourner !
     (reculer) fait faire à la tortue un pas en arrière, sans qu'elle se retourne.
     Va prendre la graine, puis pose-la sur la case du poussin."
    "A seed has rolled to the end of the burrow, which is too narrow to turn in!
     (reculer) makes the turtle take one step back, without turning round.
     Go and take the seed (graine), then put it on the chick's cell.")
  (indice "Le programme de départ va déjà chercher la graine. Il reste le retour."
          "The starting program already fetches the seed. The way back is left.")
  (indice "Le retour est plus long que l'aller : compte les pas depuis la graine."
          "The way back is longer than the way in: count the steps from the seed.")
  (indice "Arrivée sur le poussin, la tortue a encore la graine dans son sac."
          "When she reaches the chick, the turtle still has the seed in her bag.")
  (depart "(avancer)
(avancer)
(prendre graine)
")
  (preparer
    (dessiner-monde '((& haie) (f fleur) (o pierre) (g graine) (p poussin))
      "& f o o o o o"
      ". p . > . g o"
      "f & o o o o o")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'pierre 'obstacle))
  (but "Le poussin a sa graine" "The chick has its seed"
       (equal? (regarder-dans-le-monde 1 1) '(graine poussin)))
  (mots-interdits tourner-droite tourner-gauche aller sauter se-tourner)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer))
