(exercice
  (format 2)
  (titre "La marée" "The tide")
  (consigne
    "La mer monte et descend : on ne sait jamais combien de pas mènent à l'eau.
     (tant-que question ordre) pose la question, fait l'ordre, puis recommence.
     La boucle s'arrête dès que la réponse est non.
     Amène la tortue tout au bord de la mer."
    "The sea comes and goes: you never know how many steps lead to the water.
     (tant-que question order) asks the question,
     does the order, then starts again.
     The loop stops as soon as the answer is non.
     Bring the turtle to the very edge of the sea.")
  (indice "Aucun nombre ne convient à tous les mondes : remplace repeter."
          "No number suits every world: replace repeter.")
  (indice "Tu connais une question qui répond non quand l'eau bloque la tortue."
          "You know a question that answers non when the water blocks the turtle.")
  (indice "Dans un tant-que, la question prend la place qu'avait le nombre."
          "In a tant-que, the question takes the place that the number had.")
  (depart "(repeter 5\n  (avancer))\n")
  (essais 10)
  (preparer
    (dessiner-monde '((& haie) (f fleur))
      "& f . . . . . . . . ."
      "> . . . . . . . . . ."
      "& & f . . . . . . . .")
    (define bord (+ 3 (hasard 7)))
    (do ((x (+ bord 1) (+ x 1))) ((= x limite-x))
      (for-each (lambda (y) (poser-dans-le-monde x y 'eau)) '(0 1 2)))
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle))
  (but "La tortue est au bord de la mer" "The turtle is at the edge of the sea"
       (= (car (position)) bord))
  (mots-obligatoires tant-que)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que))
