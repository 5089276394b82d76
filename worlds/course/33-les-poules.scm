(exercice
  (format 1)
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
  (indice "Si la tortue peut avancer, elle avance. Sinon, elle attend."
          "If the turtle can move, she moves. If not, she waits.")
  (indice "Dans la boucle, écris : (si (peut-avancer?) (avancer) (attendre))"
          "In the loop, write: (si (peut-avancer?) (avancer) (attendre))")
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
  (actions-max 500))
