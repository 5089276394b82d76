(exercice
  (format 1)
  (titre "La vieille carte" "The old map")
  (consigne
    "« Trois pas, à droite, deux pas… » La suite de la carte est effacée !
     Un mot peut recevoir un nombre.
     On lui donne un nom, ici n : c'est un paramètre.
     Après (apprendre (marcher n) …),
     écrire (marcher 3) fait les ordres avec 3 pour n.
     Répare le mot marcher, puis va prendre le trésor."
    "“Three steps, right, two steps…” The rest of the map has faded!
     A word can be given a number. You give it a name, here n: it is a parameter.
     After (apprendre (marcher n) …),
     writing (marcher 3) does the orders with 3 for n.
     Mend the word marcher (walk), then go and take the treasure (tresor).")
  (indice "Pour l'instant, marcher fait un seul pas : il ne se sert pas de n."
          "For now, marcher takes one step only: it does not use n.")
  (indice "(apprendre (marcher n) (repeter n (avancer)))")
  (indice "La carte disait : 3, droite, 2, droite, 2, gauche, 2, gauche, 4, gauche, 3, droite, 3, droite, 3."
          "The map said: 3, right, 2, right, 2, left, 2, left, 4, left, 3, right, 3, right, 3.")
  (depart "(apprendre (marcher n)
  (avancer))

(marcher 3)
(tourner-droite)
(marcher 2)
")
  (preparer
    (creer-objet tresor)
    (dessiner-monde '((& haie) (~ eau) (t tresor))
      "> . . . ~ ~ ~ ~ ~"
      "~ ~ & . ~ . . . ."
      "~ . . . ~ . & ~ ."
      "~ . & ~ ~ . ~ ~ ."
      "~ . . . . . ~ & t")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle))
  (but "Le trésor est dans le sac" "The treasure is in the bag" (dans-le-sac? tresor))
  (mots-obligatoires apprendre)
  (taille-max 20))
