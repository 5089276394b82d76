(exercice
  (format 2)
  (titre "La surprise" "The surprise")
  (consigne
    "Un cadeau attend la tortue au bout du tunnel. Qu'est-ce que c'est ?
     (regarder) répond par la liste des objets qui sont sous elle, ou par rien.
     (ecrire \"Bonjour\") la fait parler. Elle sait aussi écrire une réponse.
     Va au bout du tunnel, et fais-lui écrire ce qu'elle voit."
    "A present waits for the turtle at the end of the tunnel. What is it?
     (regarder) answers with the list of the objects under her, or with rien.
     (ecrire \"Hello\") makes her speak. She can write an answer too.
     Go to the end of the tunnel, and have her write what she sees.")
  (indice "Le cadeau change d'un monde à l'autre : tu ne peux pas écrire son nom toi-même."
          "The present changes from world to world: you cannot write its name yourself.")
  (indice "La tortue ne voit que sa propre case, et le tunnel change de longueur."
          "The turtle only sees her own cell, and the tunnel changes length.")
  (indice "Entre guillemets, un mot est recopié. Entre parenthèses ou en bloc, il donne sa réponse."
          "Between quotation marks, a word is copied. Between brackets or as a block, it gives its answer.")
  (depart "(ecrire \"Bonjour\")\n" "(ecrire \"Hello\")\n")
  (essais 10)
  (preparer
    (dessiner-monde '((& haie) (f fleur))
      "& f # # # # # # #"
      "> . . . . . . . ."
      "f & # # # # # # #")
    (donner-categorie 'haie 'obstacle)
    (define bout (+ 4 (hasard 4)))
    (do ((x (+ bout 1) (+ x 1))) ((= x limite-x))
      (poser-dans-le-monde x 1 mur))
    (define cadeau (list-ref '(voiture robot coeur etoile tresor poussin) (hasard 6)))
    (poser-dans-le-monde bout 1 cadeau))
  (but "La tortue est sur le cadeau" "The turtle is on the present" (objet-ici? cadeau))
  (but "Elle écrit ce qu'elle voit" "She writes what she sees"
       (and (objet-ici? cadeau) (a-ecrit? cadeau)))
  (mots-obligatoires regarder)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire))
