(exercice
  (format 2)
  (titre "La chasse aux œufs" "The egg hunt")
  (consigne
    "Un œuf est caché au fond de chaque petit chemin. Ramasse-les tous !
     (revenir) annule le dernier pas ou le dernier virage, mais le sac reste plein.
     (revenir 2) en annule deux. Sers-t'en pour retrouver la grande allée."
    "An egg (oeuf) is hidden at the end of each little path. Pick them all up!
     (revenir) undoes the last step or turn. What is in the bag stays there.
     (revenir 2) undoes two. Use it to get back to the main path.")
  (indice "Après le premier œuf, la tortue reste coincée au fond du chemin."
          "After the first egg, the turtle is stuck at the end of the little path.")
  (indice "Compte ce qu'il faut annuler : les pas, mais aussi le virage."
          "Count what has to be undone: the steps, and the turn too.")
  (indice "Le retour fait partie de la recherche. Prendre un œuf ne compte pas comme un pas."
          "Going back is part of the search. Taking an egg does not count as a step.")
  (depart "(apprendre chercher
  (tourner-gauche)
  (repeter 2 (avancer))
  (prendre oeuf))

(tant-que (peut-avancer?)
  (avancer)
  (si (peut-aller? gauche) (chercher)))
")
  (essais 10)
  (preparer
    (creer-objet oeuf)
    (set! limite-x 10)
    (set! limite-y 4)
    (creer-monde)
    (placer-tortue 0 2 est)
    (define cachettes (map (lambda (x) (+ x (hasard 2))) '(1 4 7)))
    (do ((x 0 (+ x 1))) ((= x limite-x))
      (poser-dans-le-monde x 3 'fleur)
      (cond ((memv x cachettes) (poser-dans-le-monde x 0 oeuf))
            (else (poser-dans-le-monde x 0 'haie) (poser-dans-le-monde x 1 'haie))))
    (donner-categorie 'haie 'obstacle))
  (but "Tous les œufs sont ramassés" "All the eggs are picked up" (= 0 (compter-dans-le-monde oeuf)))
  (mots-obligatoires revenir)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir))
