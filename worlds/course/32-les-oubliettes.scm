(exercice
  (format 2)
  (titre "Les oubliettes" "The dungeons")
  (consigne
    "Des trésors sont cachés dans les oubliettes. Prends-les, et reviens au départ.
     Pour ne rien oublier, explore chaque passage, puis reviens sur tes pas.
     Deux mots peuvent s'appeler l'un l'autre : visiter entre dans une case,
     l'explore et en ressort ; explorer doit visiter devant, à gauche et à droite."
    "Treasures are hidden in the dungeons. Take them all, and return to the start.
     To miss nothing, explore each passage, then retrace your steps.
     Two words can call each other: visiter enters a cell, explores it
     and comes out again; explorer must visit ahead, to the left and to the right.")
  (indice "Pour l'instant, explorer ne visite que la case de devant."
          "For now, explorer visits only the cell ahead.")
  (indice "Le mot visiter ne regarde que devant. Comment lui faire visiter un côté ?"
          "The word visiter only looks ahead. How can you make it visit a side?")
  (indice "À la fin d'explorer, tous tes virages doivent être annulés, sinon revenir se trompe."
          "At the end of explorer, all your turns must be undone, or revenir goes wrong.")
  (depart "(apprendre visiter
  (si (peut-avancer?)
      (faire (avancer) (explorer) (revenir))))

(apprendre explorer
  (si (objet-ici? tresor) (prendre tresor))
  (visiter))

(explorer)
")
  (essais 20)
  (preparer
    (creer-objet tresor)
    (set! limite-x 7)
    (set! limite-y 5)
    (creer-monde)
    ; Chaque case s'ouvre soit au nord, soit à l'ouest : toutes mènent donc au départ.
    (do ((x 1 (+ x 1))) ((= x limite-x))
      (do ((y 1 (+ y 1))) ((= y limite-y))
        (poser-mur x y (if (= 0 (hasard 2)) nord ouest))))
    (for-each (lambda (x) (poser-dans-le-monde x (+ 1 (hasard 4)) tresor)) '(0 2 3 5 6)))
  (but "Tous les trésors sont ramassés" "All the treasures are picked up"
       (= 0 (compter-dans-le-monde tresor)))
  (but "La tortue est revenue au départ" "The turtle is back at the start" (equal? (position) '(0 0)))
  (actions-max 1000)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal? -))
