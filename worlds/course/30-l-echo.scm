(exercice
  (format 3)
  (titre "L'écho" "The echo")
  (consigne
    "Dans cette vallée, l'écho répète tout, même les pas.
     Marche jusqu'à la sonnette, puis fais encore autant de pas. Sans les compter !
     Quand un mot s'appelle lui-même, les ordres écrits après cet appel attendent.
     Ils sont faits à la fin : une fois pour chaque appel."
    "In this valley, the echo repeats everything, even footsteps.
     Walk to the bell (sonnette), then take as many steps again.
     Without counting them!
     When a word calls itself, the orders written after that call wait.
     They are done at the end: once for each call.")
  (indice "Chaque pas fait avant la sonnette doit laisser un autre pas en attente."
          "Each step before the bell must leave another step waiting.")
  (indice "Le mot ne laisse encore rien en attente : son appel à lui-même est son dernier ordre."
          "The word leaves nothing waiting yet: its call to itself is its last order.")
  (indice "Essaie de lui faire écrire « Ohé » à différents endroits. Quand parle-t-il, et combien de fois ?"
          "Try having it write “Hello” in different places. When does it speak, and how many times?")
  (depart "(apprendre echo
  (si (pas (objet-ici? sonnette))
      (faire (avancer) (echo))))

(echo)
")
  (essais 10)
  (preparer
    (creer-objet sonnette)
    (dessiner-monde '((& haie) (~ eau) (p pierre))
      "p & p p & p p p & p p &"
      "> . . . . . . . . . . ."
      "& ~ ~ ~ ~ & & ~ ~ ~ ~ ~")
    (for-each (lambda (objet) (donner-categorie objet 'obstacle)) '(haie eau pierre))
    (define distance (+ 1 (hasard 5)))
    (poser-dans-le-monde distance 1 sonnette))
  (but "La tortue a fait autant de pas après la sonnette qu'avant"
       "The turtle took as many steps after the bell as before it"
       (= (car (position)) (* 2 distance)))
  (mots-obligatoires apprendre)
  (recursion-obligatoire)
  (mots-interdits variable mettre augmenter diminuer repeter position)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal? -))
