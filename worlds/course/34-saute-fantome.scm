(exercice
  (format 2)
  (titre "Saute-fantôme" "Leap-ghost")
  (consigne
    "Les fantômes du château veulent jouer, et ils ne te laisseront jamais passer.
     (sauter) fait bondir la tortue de deux cases, par-dessus celui qui la gêne.
     Attention à ne pas retomber sur un fantôme ! Va jusqu'à la porte."
    "The castle ghosts want to play, and they will never let you through.
     (sauter) makes the turtle leap two cells, over whoever is in her way.
     Mind you do not land on a ghost! Go to the door (porte).")
  (indice "Attendre ne sert à rien : les fantômes restent dans le couloir."
          "Waiting is no use: the ghosts stay in the corridor.")
  (indice "Si tu sautes tout le temps, tu finiras par retomber sur l'un d'eux."
          "If you jump all the time, you will end up landing on one of them.")
  (indice "Un fantôme bloque la tortue comme le faisait une poule. Que fait-elle, cette fois ?"
          "A ghost blocks the turtle just as a hen did. What does she do this time?")
  (depart "(tant-que (pas (objet-ici? porte))\n  (avancer))\n")
  (essais 10)
  (preparer
    (creer-objet porte)
    (dessiner-monde '((f feu) (p porte))
      "# f # # f # # f # # #"
      "> . . . . . . . . . p"
      "# f # # f # # f # # #")
    (donner-categorie 'feu 'obstacle)
    ; Chacun hante deux cases, et laisse donc toujours où retomber.
    (definir-automates "
      Fantome(Ouest){
      * (Ouest): | Cell(E,V) ? 50% Move(E) :(Est)
      * (Est):   | Cell(W,V) ? 50% Move(W) :(Ouest)
      }")
    (for-each (lambda (x) (creer-entite "Fantome" x 1 ouest)) '(2 5 8)))
  (but "La tortue est à la porte" "The turtle is at the door" (objet-ici? porte))
  (mots-obligatoires sauter)
  (actions-max 500)
  (mots-interdits frapper pousser)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal? - attendre sauter))
