(exercice
  (format 3)
  (titre "La tour du magicien" "The wizard's tower")
  (consigne
    "Le magicien a confisqué les boucles ! Grimpe quand même jusqu'à son étoile.
     Voici le secret : un mot peut se servir de lui-même. C'est la récursion.
     Grimper, c'est monter une marche, puis… grimper ! Sauf si on est arrivé."
    "The wizard has taken the loops away! Climb to his star (etoile) all the same.
     Here is the secret: a word can use itself. This is recursion.
     To climb (grimper) is to go up one stair,
     then… to climb! Unless you are there.")
  (indice "Après la première marche, que reste-t-il à faire ? Tu as déjà un mot pour cela."
          "After the first stair, what is left to do? You already have a word for that.")
  (indice "Un mot peut se servir de son propre nom, comme de n'importe quel autre mot."
          "A word can use its own name, like any other word.")
  (indice "Sur l'étoile, il ne faut plus recommencer. Quelle partie du mot n'y est pas faite ?"
          "On the star, she must not start again. Which part of the word is not done there?")
  (depart "(apprendre marche
  (tourner-gauche)
  (avancer)
  (tourner-droite)
  (avancer))

(apprendre grimper
  (si (pas (objet-ici? etoile))
      (faire (marche))))

(grimper)
")
  (essais 10)
  (preparer
    (creer-objet etoile)
    (define marches (+ 3 (hasard 5)))
    (set! limite-x (+ marches 2))
    (set! limite-y (+ marches 1))
    (creer-monde)
    (placer-tortue 0 marches est)
    (do ((y 1 (+ y 1))) ((= y limite-y))
      (do ((x (- limite-y y) (+ x 1))) ((= x limite-x))
        (poser-dans-le-monde x y mur)))
    (poser-dans-le-monde marches 0 etoile))
  (but "La tortue est sur l'étoile" "The turtle is on the star" (objet-ici? etoile))
  (mots-obligatoires apprendre)
  (recursion-obligatoire)
  (mots-interdits repeter tant-que jusqu-a toujours do)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal?))
