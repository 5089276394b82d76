(exercice
  (format 2)
  (titre "Le grand pont" "The long bridge")
  (consigne
    "Quel long pont ! Écrire tous ces pas un par un serait bien fatigant.
     (repeter 3 (avancer)) fait trois pas d'un coup. On appelle cela une boucle.
     Traverse jusqu'au raisin, avec un seul repeter et un seul avancer."
    "What a long bridge! Writing all those steps one by one would be tiring.
     (repeter 3 (avancer)) makes three steps in one go. This is called a loop.
     Cross over to the grapes, with one repeter and one avancer only.")
  (indice "Compte les pas jusqu'au raisin." "Count the steps to the grapes.")
  (indice "Le nombre écrit après repeter dit combien de fois la tortue recommence."
          "The number after repeter says how many times the turtle does it.")
  (indice "Tu n'as aucun ordre à ajouter. Regarde où la tortue s'arrête : combien de pas manque-t-il ?"
          "You have no order to add. See where the turtle stops: how many steps are missing?")
  (depart "(repeter 3 (avancer))\n")
  (preparer
    (creer-objet raisin)
    (dessiner-monde '((& haie) (~ eau) (f fleur) (r raisin))
      "& ~ ~ ~ ~ ~ ~ ~ ~ & f"
      "> . . . . . . . . r ."
      "f ~ ~ ~ ~ ~ ~ ~ ~ f &")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle))
  (but "La tortue est sur le raisin" "The turtle is on the grapes" (objet-ici? raisin))
  (mots-obligatoires repeter)
  (taille-max 2)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter))
