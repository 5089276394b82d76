(exercice
  (format 2)
  (titre "Le pique-nique" "The picnic")
  (consigne
    "La tortue part en pique-nique avec son sac. Il est encore vide !
     (prendre pomme) ramasse la pomme qui est sous elle et la met dans le sac.
     Ramasse la pomme, puis la banane."
    "The turtle is off on a picnic with her bag. It is still empty!
     (prendre pomme) picks up the apple under her and puts it in the bag.
     Pick up the apple (pomme), then the banana (banane).")
  (indice "Pour prendre un fruit, la tortue doit être sur sa case."
          "To take a fruit, the turtle must be on its cell.")
  (indice "Le programme de départ arrive sur la pomme, mais il ne la ramasse pas."
          "The starting program reaches the apple, but does not pick it up.")
  (indice "Pour la banane, l'ordre est presque le même : seul le nom du fruit change."
          "For the banana, the order is nearly the same: only the name of the fruit changes.")
  (depart "(avancer)\n(avancer)\n")
  (preparer
    (creer-objet pomme)
    (creer-objet banane)
    (dessiner-monde '((& haie) (f fleur) (p pomme) (b banane))
      ". & & . & &"
      "> . p . b ."
      "f . . f . f")
    (donner-categorie 'haie 'obstacle))
  (but "La pomme est dans le sac" "The apple is in the bag" (dans-le-sac? pomme))
  (but "La banane est dans le sac" "The banana is in the bag" (dans-le-sac? banane))
  (mots-interdits ramasser)
  (mots-connus avancer tourner-droite tourner-gauche prendre))
