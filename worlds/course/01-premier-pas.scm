(exercice
  (format 2)
  (titre "Le premier pas" "The first step")
  (consigne
    "Voici ta tortue. Elle a faim, et une salade pousse juste devant elle !
     Pour lui donner un ordre, écris un mot entre deux parenthèses.
     (avancer) la fait avancer d'une case. Amène-la sur la salade."
    "Here is your turtle. She is hungry, and a lettuce grows right ahead!
     To give her an order, write a French word between two brackets.
     (avancer) moves her one cell forward. Bring her onto the lettuce.")
  (indice "La tortue ne lit pas les lignes qui commencent par un point-virgule."
          "The turtle does not read the lines that start with a semicolon.")
  (indice "Il faut une parenthèse ouvrante, le mot, puis une parenthèse fermante."
          "You need an opening bracket, the word, then a closing bracket.")
  (indice "Recopie l'ordre de la consigne sur une ligne vide, sans oublier une lettre."
          "Copy the order from the instructions onto an empty line, without missing a letter.")
  (depart "; Écris ton ordre sous cette ligne.\n" "; Write your order below this line.\n")
  (preparer
    (creer-objet salade)
    (dessiner-monde '((& haie) (~ eau) (f fleur) (s salade))
      "& f . . &"
      ". > s . ."
      "f . . ~ ~")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle))
  (but "La tortue est sur la salade" "The turtle is on the lettuce" (objet-ici? salade))
  (mots-connus avancer))
