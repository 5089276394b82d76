(exercice
  (format 1)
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
  (indice "Si la voie est libre à gauche, tourne à gauche. Fais de même à droite."
          "If the way is clear on the left, turn left. Do the same on the right.")
  (indice "Avant (avancer), écris (si (peut-aller? gauche) (tourner-gauche)), puis pareil à droite."
          "Before (avancer), write (si (peut-aller? gauche) (tourner-gauche)), then the same for droite.")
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
  (mots-obligatoires peut-aller?))
