(exercice
  (format 2)
  (titre "Le premier pas" "The first step")
  (consigne
    "Voici ta tortue. Elle a faim, et une salade pousse juste devant elle !
     Donne-lui un ordre : c'est un mot entre deux parenthèses, ou un bloc.
     (avancer) la fait avancer d'une case. Amène-la sur la salade."
    "Here is your turtle. She is hungry, and a lettuce grows right ahead!
     Give her an order: it is a French word between two brackets, or a block.
     (avancer) moves her one cell forward. Bring her onto the lettuce.")
  (indice "Ce qui commence par un point-virgule est une note : la tortue ne la lit pas."
          "What starts with a semicolon is a note: the turtle does not read it.")
  (indice "En texte, il faut une parenthèse ouvrante, le mot, puis une parenthèse fermante."
          "In text, you need an opening bracket, the word, then a closing bracket.")
  (indice "Recopie l'ordre de la consigne sur une ligne vide, ou accroche son bloc sous la note."
          "Copy the order from the instructions onto an empty line, or hang its block under the note.")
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
