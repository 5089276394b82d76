(exercice
  (format 1)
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
  (indice "Deux pas, (tourner-gauche), deux pas, (tourner-gauche), deux pas."
          "Two steps, (tourner-gauche), two steps, (tourner-gauche), two steps.")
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
  (but "La tortue est sur les cerises" "The turtle is on the cherries" (objet-ici? cerise)))
