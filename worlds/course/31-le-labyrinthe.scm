(exercice
  (format 2)
  (titre "Le labyrinthe" "The maze")
  (consigne
    "Les murs de ce labyrinthe changent à chaque visite. Trouve la porte !
     La ruse des explorateurs est de toujours garder la main droite sur le mur.
     Va à droite si tu peux, sinon tout droit, sinon à gauche, sinon en arrière."
    "The walls of this maze change at each visit. Find the door (porte)!
     Explorers have a trick: they always keep their right hand on the wall.
     So go right if you can, or else straight on, or else left, or else back.")
  (indice "Le programme de départ rate les passages qui s'ouvrent sur le côté."
          "The starting program misses the passages that open on the side.")
  (indice "Avant chaque pas, choisis la direction. De quel côté la ruse regarde-t-elle d'abord ?"
          "Before each step, choose the direction. Which side does the trick look at first?")
  (indice "Face à un mur, un seul virage ne suffit pas toujours : pense aux impasses."
          "Facing a wall, one turn is not always enough: think of the dead ends.")
  (depart "(tant-que (pas (objet-ici? porte))\n  (avancer))\n")
  (essais 20)
  (preparer
    (creer-objet porte)
    (set! limite-x 7)
    (set! limite-y 6)
    (creer-monde)
    ; Une taupe creuse au hasard. Devant une case déjà creusée, elle laisse un mur.
    (define creusees '())
    (let creuser ((x 0) (y 0) (avant '()))
      (set! creusees (cons (list x y) creusees))
      (let ((premier (hasard 4)) (sens (+ 1 (* 2 (hasard 2)))))
        (do ((i 0 (+ i 1))) ((= i 4))
          (let* ((cote (list-ref '((nord 0 -1) (est 1 0) (sud 0 1) (ouest -1 0))
                                 (modulo (+ premier (* sens i)) 4)))
                 (u (+ x (cadr cote)))
                 (v (+ y (caddr cote))))
            (cond ((or (not (and (< -1 u limite-x) (< -1 v limite-y))) (equal? (list u v) avant)))
                  ((member (list u v) creusees) (poser-mur x y (car cote)))
                  (else (creuser u v (list x y))))))))
    (poser-dans-le-monde 6 5 porte))
  (but "La tortue a trouvé la porte" "The turtle has found the door" (objet-ici? porte))
  (actions-max 1000)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal? -))
