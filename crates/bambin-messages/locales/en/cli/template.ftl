# The exercise that `bambin new` writes.
new-template =
    ; This file can be handed to pupils: the solution is in the file beside it.
    (exercice
      (format 1)
      (titre "{ $title }")
      (consigne "A flower grows somewhere in front of the turtle. Go and pick it.")
      (indice "The flower moves from one world to the next: counting steps is not enough.")
      (indice "Move on while the turtle sees no flower under it.")
      (depart "; Write your program here.\n(avancer)\n")

      ; The program must pass in 10 worlds, which preparer builds one after another.
      (essais 10)
      (preparer
        (define distance (+ 2 (hasard 6)))
        (set! limite-x 9)
        (set! limite-y 3)
        (creer-monde)
        (creer-objet fleur)
        (placer-tortue 0 1 est)
        (poser-dans-le-monde distance 1 fleur))

      ; Goals are judged once the program has ended. They see what preparer defined.
      (but "The flower is in the bag" (dans-le-sac? fleur))
      (but "The turtle stops where the flower grew" (equal? (position) (list distance 1)))

      ; Rules are optional. There are also mots-interdits and mots-permis.
      (mots-obligatoires tant-que)
      (taille-max 10)
      (actions-max 50))
