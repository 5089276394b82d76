(exercice
  (format 1)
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
  (indice "Pour la banane, change le nom du fruit : (prendre banane)"
          "For the banana, change the name of the fruit: (prendre banane)")
  (indice "Deux pas, (prendre pomme), encore deux pas, (prendre banane)."
          "Two steps, (prendre pomme), two more steps, (prendre banane).")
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
  (but "La banane est dans le sac" "The banana is in the bag" (dans-le-sac? banane)))
