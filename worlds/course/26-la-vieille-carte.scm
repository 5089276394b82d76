(exercice
  (format 3)
  (titre "La vieille carte" "The old map")
  (consigne
    "« Trois pas, à droite, deux pas… » La suite de la carte est effacée !
     Un mot peut recevoir un nombre. On lui donne un nom, ici n : un paramètre.
     Après (apprendre (marcher n) …), (marcher 3) fait les ordres avec 3 pour n.
     Répare le mot marcher, puis va prendre le trésor."
    "“Three steps, right, two steps…” The rest of the map has faded!
     A word can be given a number. You give it a name, here n: it is a parameter.
     After (apprendre (marcher n) …), (marcher 3) does the orders with 3 for n.
     Mend the word marcher (walk), then go and take the treasure (tresor).")
  (indice "Pour l'instant, marcher fait un seul pas : il ne se sert pas de n."
          "For now, marcher takes one step only: it does not use n.")
  (indice "Dans le mot, n s'écrit partout où tu écrirais un nombre."
          "Inside the word, n can be written wherever you would write a number.")
  (indice "Découpe le chemin en lignes droites, et compte les pas de chacune."
          "Cut the way into straight lines, and count the steps of each.")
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
  (parametre-obligatoire)
  (taille-max 20)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal?))
