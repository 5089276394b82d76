(exercice
  (format 1)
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
  (indice "Que se passe-t-il si tu écris un ordre après (echo), dans le faire ?"
          "What happens if you write an order after (echo), inside the faire?")
  (indice "(faire (avancer) (echo) (avancer))")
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
  (mots-obligatoires apprendre))
