# L'exercice que « bambin new » écrit.
new-template =
    ; Ce fichier peut être donné aux élèves : la solution est dans le fichier voisin.
    (exercice
      (format 1)
      (titre "{ $title }")
      (consigne "Une fleur pousse quelque part devant la tortue. Va la cueillir.")
      (indice "La fleur change de place : compter les pas ne suffit pas.")
      (indice "Avance tant que la tortue ne voit pas de fleur sous elle.")
      (depart "; Écris ton programme ici.\n(avancer)\n")

      ; Le programme doit réussir dans 10 mondes, que preparer construit l'un après l'autre.
      (essais 10)
      (preparer
        (define distance (+ 2 (hasard 6)))
        (set! limite-x 9)
        (set! limite-y 3)
        (creer-monde)
        (creer-objet fleur)
        (placer-tortue 0 1 est)
        (poser-dans-le-monde distance 1 fleur))

      ; Les buts sont jugés quand le programme a fini. Ils voient ce que preparer a défini.
      (but "La fleur est dans le sac" (dans-le-sac? fleur))
      (but "La tortue s'arrête là où poussait la fleur" (equal? (position) (list distance 1)))

      ; Les règles sont facultatives. Il y a aussi mots-interdits et mots-permis.
      (mots-obligatoires tant-que)
      (taille-max 10)
      (actions-max 50))
