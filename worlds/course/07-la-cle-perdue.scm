(exercice
  (format 2)
  (titre "La clé perdue" "The lost key")
  (consigne
    "La tortue doit ramasser sa clé, puis aller à la porte de sa maison.
     Le programme est déjà écrit, mais il contient deux erreurs !
     Tout le monde en fait. Lis le message : il te montre l'ordre qui coince.
     Répare une erreur, essaie, puis répare l'autre."
    "The turtle must pick up her key (cle), then go to her front door.
     The program is already written, but it has two mistakes!
     Everybody makes them. Read the message: it shows the order that gets stuck.
     Mend one mistake, try again, then mend the other.")
  (indice "Suis le programme avec ton doigt. Où est la tortue quand elle veut la clé ?"
          "Follow the program with your finger. Where is the turtle when she wants the key?")
  (indice "Pour la première erreur, aucun ordre ne manque : l'un d'eux n'est pas à sa place."
          "For the first mistake, no order is missing: one of them is in the wrong place.")
  (indice "Pour la seconde, mets-toi à la place de la tortue à chaque virage."
          "For the second, put yourself in the turtle's place at each bend.")
  (depart "(avancer)
(prendre cle)
(avancer)
(tourner-droite)
(avancer)
(avancer)
(tourner-droite)
(avancer)
(avancer)
")
  (preparer
    (creer-objet cle)
    (creer-objet porte)
    (dessiner-monde '((& haie) (~ eau) (f fleur) (c cle) (p porte))
      "> . c & f"
      "& & . & &"
      "~ ~ . . p")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle))
  (but "La clé est dans le sac" "The key is in the bag" (dans-le-sac? cle))
  (but "La tortue est à sa porte" "The turtle is at her door" (objet-ici? porte))
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer))
