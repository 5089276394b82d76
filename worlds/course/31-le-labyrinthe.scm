(exercice
  (format 1)
  (titre "Le labyrinthe" "The maze")
  (consigne
    "Les murs de ce labyrinthe changent à chaque visite. Trouve la porte !
     Les explorateurs ont une ruse :
     ils gardent toujours la main droite sur le mur.
     Va donc à droite si tu peux, sinon tout droit,
     sinon à gauche, sinon en arrière."
    "The walls of this maze change at each visit. Find the door (porte)!
     Explorers have a trick: they always keep their right hand on the wall.
     So go right if you can, or else straight on, or else left, or else back.")
  (indice "Le programme de départ rate les passages qui s'ouvrent sur le côté."
          "The starting program misses the passages that open on the side.")
  (indice "Avant chaque pas, tourne à droite si c'est libre. Puis, tant que c'est bloqué, tourne à gauche."
          "Before each step, turn right if that way is clear. Then, while you are blocked, turn left.")
  (indice "Dans la boucle, avant (avancer) :
           (si (peut-aller? droite) (tourner-droite))
           (tant-que (pas (peut-avancer?)) (tourner-gauche))"
          "In the loop, before (avancer):
           (si (peut-aller? droite) (tourner-droite))
           (tant-que (pas (peut-avancer?)) (tourner-gauche))")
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
  (actions-max 1000))
