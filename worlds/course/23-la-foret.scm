(exercice
  (format 2)
  (titre "Le sentier de la forêt" "The forest path")
  (consigne
    "Mamie Tortue habite au bout d'un sentier qui tourne dans tous les sens.
     La tortue peut regarder sur le côté sans bouger :
     (peut-aller? gauche) et (peut-aller? droite) disent si la voie est libre.
     Suis le sentier jusqu'à la porte."
    "Granny Turtle lives at the end of a path that twists every which way.
     The turtle can look to her left or her right without moving:
     (peut-aller? gauche) and (peut-aller? droite) say whether the way is clear.
     Follow the path to the door (porte).")
  (indice "Avant chaque pas, regarde si le sentier tourne." "Before each step, see whether the path bends.")
  (indice "Le sentier peut tourner d'un côté comme de l'autre : il faut deux questions."
          "The path may bend either way: you need two questions.")
  (indice "Quand la voie est libre sur un côté, c'est toujours par là que le sentier continue."
          "When the way is clear on one side, that is always where the path goes on.")
  (depart "(tant-que (pas (objet-ici? porte))\n  (avancer))\n")
  (essais 10)
  (preparer
    (creer-objet porte)
    (set! limite-x 10)
    (set! limite-y 5)
    (creer-monde)
    (placer-tortue 0 2 est)
    ; Le sentier ne monte ou ne descend que dans une colonne sur deux.
    (let tracer ((x 0) (entree 2))
      (let ((issue (if (and (odd? x) (< x 9)) (modulo (+ entree 1 (hasard 4)) 5) entree)))
        (do ((y 0 (+ y 1))) ((= y 5))
          (if (not (<= (min entree issue) y (max entree issue)))
              (poser-dans-le-monde x y 'haie)))
        (if (< x 9) (tracer (+ x 1) issue) (poser-dans-le-monde x issue porte))))
    (donner-categorie 'haie 'obstacle))
  (but "La tortue est à la porte de Mamie" "The turtle is at Granny's door" (objet-ici? porte))
  (mots-obligatoires peut-aller?)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller?))
