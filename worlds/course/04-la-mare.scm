(exercice
  (format 2)
  (titre "Le tour de la mare" "Round the pond")
  (consigne
    "Les cerises sont de l'autre côté de la mare, et ta tortue ne sait pas nager.
     (tourner-gauche) la fait tourner vers sa gauche à elle, pas vers la tienne !
     Fais le tour de l'eau, et arrête-toi sur les cerises."
    "The cherries are across the pond, and your turtle cannot swim.
     (tourner-gauche) turns her to her own left, which is not always yours!
     Go round the water, and stop on the cherries.")
  (indice "Lève-toi et marche comme la tortue. De quel côté tournes-tu ?"
          "Stand up and walk like the turtle. Which way do you turn?")
  (indice "Quand la tortue descend, sa gauche est à droite de l'écran."
          "When the turtle goes down, her left is on the right of the screen.")
  (indice "Il y a deux virages. Ajoute un seul morceau du chemin à la fois, et essaie."
          "There are two bends. Add just one piece of the way at a time, and try it.")
  (depart "(avancer)\n(avancer)\n")
  (preparer
    (creer-objet cerise)
    (dessiner-monde '((& haie) (~ eau) (f fleur) (c cerise))
      "& v ~ c &"
      "& . ~ . &"
      "& . . . &"
      "f & & & f")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle))
  (but "La tortue est sur les cerises" "The turtle is on the cherries" (objet-ici? cerise))
  (mots-interdits aller sauter se-tourner)
  (mots-connus avancer tourner-droite tourner-gauche))
