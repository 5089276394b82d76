(exercice
  (format 2)
  (titre "Des poules sur la route" "Hens on the road")
  (consigne
    "Le monde est vivant ! À chaque action de la tortue, les autres jouent aussi.
     Des poules picorent sur la route. Elles s'écarteront… quand elles voudront.
     (attendre) laisse passer un tour.
     Va jusqu'à la salade sans bousculer personne."
    "The world is alive! Each time the turtle acts, the others play too.
     Hens are pecking on the road. They will move aside… when they feel like it.
     (attendre) lets one turn go by. Reach the lettuce without bumping into anyone.")
  (indice "Tu ne peux pas savoir combien de tours une poule va rester là."
          "You cannot know how many turns a hen will stay there.")
  (indice "Quelle question répond non quand une poule est sur le passage ?"
          "Which question answers non when a hen is in the way?")
  (indice "Tant que la tortue ne fait rien, les poules ne bougent pas non plus."
          "As long as the turtle does nothing, the hens do not move either.")
  (depart "(tant-que (pas (objet-ici? salade))\n  (avancer))\n")
  (essais 10)
  (preparer
    (creer-objet salade)
    (dessiner-monde '((& haie) (~ eau) (g graine) (s salade))
      "& g g & g g & g g &"
      "> . . . . . . . . s"
      "~ ~ ~ ~ ~ ~ ~ ~ ~ ~")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle)
    (definir-automates "
      Poule(Route){
      * (Route): | Cell(W,@) ? 30% Move(N) :(Champ)
      * (Champ): | True ? 25% Move(E) / 25% Move(W) / Wait :(Champ)
      }")
    (for-each (lambda (x) (creer-entite "Poule" x 1 ouest)) (list 2 (+ 4 (hasard 2)) (+ 7 (hasard 2)))))
  (but "La tortue est sur la salade" "The turtle is on the lettuce" (objet-ici? salade))
  (mots-obligatoires attendre)
  (actions-max 500)
  (mots-interdits frapper pousser sauter)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal? - attendre))
