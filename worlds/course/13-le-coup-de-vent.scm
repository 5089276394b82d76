(exercice
  (format 2)
  (titre "Le coup de vent" "The gust of wind")
  (consigne
    "Le vent fait tomber les pommes, jamais aux mêmes endroits. Ramasse-les !
     Ton programme doit réussir dans plusieurs mondes : il faut donc regarder.
     (objet-ici? pomme) est une question. Elle répond oui ou non.
     (si (objet-ici? pomme) (prendre pomme)) ne prend la pomme que si elle est là."
    "The wind blows the apples down, never in the same places. Pick them all up!
     Your program must work in several worlds, so the turtle has to look.
     (objet-ici? pomme) is a question: is an apple here? It answers oui or non.
     (si (objet-ici? pomme) (prendre pomme)) takes the apple only if it is there.")
  (indice "Sur une case vide, (prendre pomme) fait une erreur."
          "On an empty cell, (prendre pomme) is an error.")
  (indice "Pose la question après chaque pas, donc à l'intérieur de la boucle."
          "Ask the question after each step, and so inside the loop.")
  (indice "Un seul ordre du programme peut échouer : c'est lui qu'un si doit protéger."
          "Only one order of the program can fail: that is the one a si must guard.")
  (depart "(repeter 8\n  (avancer)\n  (prendre pomme))\n")
  (essais 10)
  (preparer
    (creer-objet pomme)
    (dessiner-monde '((& haie) (f fleur))
      "& & & & & & & & &"
      "> . . . . . . . ."
      "f . . f . . f . f")
    (donner-categorie 'haie 'obstacle)
    ; Une seule pomme par paire de cases : il en reste toujours des vides.
    (for-each (lambda (x) (poser-dans-le-monde (+ x (hasard 2)) 1 pomme)) '(1 3 5 7)))
  (but "Toutes les pommes sont ramassées" "All the apples are picked up"
       (= 0 (compter-dans-le-monde pomme)))
  (mots-obligatoires si)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si))
