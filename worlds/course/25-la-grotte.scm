(exercice
  (format 2)
  (titre "Au fond de la grotte" "Deep in the cave")
  (consigne
    "Un trésor dort au fond de la grotte. Rapporte-le, et pose-le à l'entrée.
     Comme le Petit Poucet, la tortue retrouve toujours son chemin :
     (revenir-au-depart) lui fait refaire tout le trajet à l'envers."
    "A treasure (tresor) sleeps deep in the cave.
     Bring it back, and put it at the entrance.
     Do not worry: like Hop-o'-My-Thumb, the turtle always finds her way home.
     (revenir-au-depart) takes her back along the whole way she came.")
  (indice "La galerie tourne comme le sentier de la forêt." "The tunnel twists like the forest path.")
  (indice "Occupe-toi d'abord de l'aller : regarde sur les côtés avant chaque pas."
          "Deal with the way in first: look to the sides before each step.")
  (indice "Le retour ne demande aucune boucle. À l'entrée, pense à ce qui est dans le sac."
          "The way back needs no loop. At the entrance, think of what is in the bag.")
  (depart "(tant-que (pas (objet-ici? tresor))\n  (avancer))\n(prendre tresor)\n")
  (essais 10)
  (preparer
    (creer-objet tresor)
    (set! limite-x 7)
    (set! limite-y 8)
    (creer-monde)
    (placer-tortue 3 0 sud)
    ; La galerie ne part sur le côté que dans une ligne sur deux.
    (let creuser ((y 0) (entree 3))
      (let ((issue (if (odd? y) (modulo (+ entree 1 (hasard 6)) 7) entree)))
        (do ((x 0 (+ x 1))) ((= x 7))
          (if (not (<= (min entree issue) x (max entree issue)))
              (poser-dans-le-monde x y (if (= y 0) 'haie mur))))
        (if (< y 7) (creuser (+ y 1) issue) (poser-dans-le-monde issue y tresor))))
    (donner-categorie 'haie 'obstacle))
  (but "Le trésor est posé à l'entrée" "The treasure lies at the entrance"
       (equal? (regarder-dans-le-monde 3 0) '(tresor)))
  (mots-obligatoires revenir-au-depart)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart))
