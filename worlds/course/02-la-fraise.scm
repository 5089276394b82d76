(exercice
  (format 2)
  (titre "La fraise du ruisseau" "The strawberry by the stream")
  (consigne
    "Et maintenant, le dessert ! Une fraise a mûri au bord du ruisseau.
     Un programme est une liste d'ordres. La tortue les lit de haut en bas.
     Mets-les l'un sous l'autre, et arrête la tortue pile sur la fraise."
    "And now, pudding! A strawberry has ripened by the stream.
     A program is a list of orders. The turtle reads them from top to bottom.
     Put one under another, and stop the turtle right on the strawberry.")
  (indice "Compte les pas avec ton doigt, de la tortue jusqu'à la fraise."
          "Count the steps with your finger, from the turtle to the strawberry.")
  (indice "Chaque (avancer) fait un seul pas." "Each (avancer) makes one step only.")
  (indice "La case où la tortue attend ne compte pas : compte seulement celles où elle arrive."
          "The cell where the turtle waits does not count: only count those she steps onto.")
  (depart "(avancer)\n")
  (preparer
    (creer-objet fraise)
    (dessiner-monde '((& haie) (~ eau) (f fleur) (r fraise))
      "& & f & & f &"
      "> . . . r . ."
      "~ ~ ~ ~ ~ ~ ~")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle))
  (but "La tortue est sur la fraise" "The turtle is on the strawberry" (objet-ici? fraise))
  (mots-connus avancer))
