(exercice
  (format 2)
  (titre "Le jardin carré" "The square garden")
  (consigne
    "Trace une barrière marron autour du jardin, pour protéger les salades.
     Il est carré, et une fleur marque le bout du premier côté. Après, plus rien !
     Une variable peut remplacer un nombre : (repeter cote …) fait cote tours."
    "Draw a fence in marron round the garden, to protect the lettuces.
     It is square, and a flower marks the end of the first side. Then, nothing!
     A variable can stand for a number: (repeter cote …) goes round cote times.")
  (indice "Les quatre côtés d'un carré ont la même longueur."
          "The four sides of a square have the same length.")
  (indice "Mesure le premier côté pendant que tu le traces, comme le ponton."
          "Measure the first side while you draw it, as you did the jetty.")
  (indice "Après la fleur, il reste trois fois la même chose : un virage, puis un côté."
          "After the flower, the same thing is left three times: a turn, then a side.")
  (depart "(variable cote 0)
(baisser-crayon marron)
(jusqu-a (objet-ici? fleur)
  (avancer))
")
  (essais 10)
  (preparer
    (creer-objet fleur)
    (set! limite-x 8)
    (set! limite-y 7)
    (creer-monde)
    (define fin (+ 2 (hasard 5)))
    (poser-dans-le-monde fin 0 fleur)
    (do ((y 1 (+ y 1))) ((= y fin))
      (do ((x 1 (+ x 1))) ((= x fin))
        (poser-dans-le-monde x y (if (odd? y) 'salade 'carotte))))
    (poser-dans-le-monde 7 2 'poule)
    (poser-dans-le-monde 7 4 'poussin))
  (monde-final "La barrière fait le tour du jardin" "The fence goes round the garden"
    (comparer traits)
    (tracer-un-rectangle 0 0 fin fin marron))
  (mots-obligatoires augmenter)
  (mots-interdits position)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter))
