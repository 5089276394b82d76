(exercice
  (format 2)
  (titre "Les tableaux du musée" "The museum's paintings")
  (consigne
    "Le musée ouvre demain, et aucun tableau n'est encadré !
     Il y en a des grands et des petits, mais tous ont quatre côtés.
     Peins tout le bord en marron. Ton programme doit convenir à chaque tableau."
    "The museum opens tomorrow, and not one painting is framed!
     Some are big and some are small, but they all have four sides.
     Paint the whole edge in marron. Your program must suit every painting.")
  (indice "Le programme de départ a deux boucles. Laquelle dépend de la taille du tableau ?"
          "The starting program has two loops. Which one depends on the size of the painting?")
  (indice "Quand tu connais le nombre de tours, garde repeter. Sinon, pose une question."
          "When you know the number of rounds, keep repeter. If not, ask a question.")
  (indice "Le bord du monde bloque la tortue, tout comme la mer."
          "The edge of the world blocks the turtle, just as the sea did.")
  (depart "(repeter 4
  (repeter 4
    (avancer)
    (peindre marron))
  (tourner-droite))
")
  (essais 10)
  (preparer
    (set! limite-x (+ 6 (hasard 4)))
    (set! limite-y (+ 5 (hasard 3)))
    (creer-monde)
    (define fin-x (- limite-x 1))
    (define fin-y (- limite-y 1))
    (peindre-un-rectangle 1 1 (- fin-x 1) (- fin-y 2) bleu)
    (peindre-un-rectangle 1 (- fin-y 1) (- fin-x 1) (- fin-y 1) vert)
    (peindre-dans-le-monde (- fin-x 1) 1 jaune)
    (poser-dans-le-monde 1 (- fin-y 1) 'haie)
    (poser-dans-le-monde 3 (- fin-y 1) (list-ref '(renard poule chevalier robot) (hasard 4))))
  (monde-final "Le tableau est encadré" "The painting is framed"
    (comparer couleurs)
    (for-each (lambda (y) (peindre-un-rectangle 0 y fin-x y marron)) (list 0 fin-y))
    (for-each (lambda (x) (peindre-un-rectangle x 0 x fin-y marron)) (list 0 fin-x)))
  (mots-obligatoires tant-que)
  (mots-interdits limite-x limite-y)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que))
