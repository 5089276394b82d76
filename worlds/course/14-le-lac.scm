(exercice
  (format 2)
  (titre "Le lac qui change de forme" "The lake that changes shape")
  (consigne
    "Ce lac magique est tantôt large, tantôt étroit. Longe-le jusqu'à la poire.
     (peut-avancer?) répond oui quand rien ne bloque la tortue.
     Un si peut choisir entre deux ordres : (si question ordre-si-oui ordre-si-non)
     Il faut toujours neuf ordres pour arriver : huit pas et un virage."
    "This magic lake is sometimes wide, sometimes narrow. Follow it to the pear.
     (peut-avancer?) answers oui when nothing blocks the turtle.
     A si can choose between two orders: (si question order-if-yes order-if-no)
     It always takes nine orders to get there: eight steps and one turn.")
  (indice "Que doit faire la tortue quand elle ne peut plus avancer ?"
          "What should the turtle do when she cannot go any further?")
  (indice "À chaque tour de boucle, elle ne fait qu'une chose : un pas, ou bien un virage."
          "In each round of the loop, she does one thing only: a step, or else a turn.")
  (indice "Un si s'écrit dans cet ordre : la question, quoi faire si oui, quoi faire si non."
          "A si is written in this order: the question, what to do if yes, what to do if no.")
  (depart "(repeter 9\n  (avancer))\n")
  (essais 10)
  (preparer
    (creer-objet poire)
    (set! limite-x (+ 4 (hasard 4)))
    (set! limite-y (- 10 limite-x))
    (creer-monde)
    (do ((y 1 (+ y 1))) ((= y limite-y))
      (poser-dans-le-monde 0 y 'haie)
      (do ((x 1 (+ x 1))) ((= x (- limite-x 1)))
        (poser-dans-le-monde x y 'eau)))
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle)
    (poser-dans-le-monde (- limite-x 1) (- limite-y 1) poire))
  (but "La tortue est sur la poire" "The turtle is on the pear" (objet-ici? poire))
  (mots-obligatoires si)
  (mots-interdits limite-x limite-y)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer?))
