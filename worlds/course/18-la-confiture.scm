(exercice
  (format 2)
  (titre "La confiture de cerises" "Cherry jam")
  (consigne
    "Pour la confiture, il faut toutes les cerises. Elles sont tombées en tas !
     Un si ne pose sa question qu'une fois. Un tant-que la repose jusqu'au bout.
     Mets un tant-que dans un autre : l'un suit l'allée, l'autre vide chaque tas."
    "The jam needs every cherry (cerise). They have fallen in heaps!
     A si asks its question once. A tant-que keeps asking until it is done.
     Put one tant-que inside another:
     one follows the path, the other empties each heap.")
  (indice "Le programme de départ ne prend qu'une cerise par tas."
          "The starting program takes only one cherry from each heap.")
  (indice "Après avoir pris une cerise, il faut regarder s'il en reste une autre."
          "After taking a cherry, you must look whether there is another.")
  (indice "Quelle question du programme n'est posée qu'une fois par case ?"
          "Which question of the program is asked only once on each cell?")
  (depart "(tant-que (peut-avancer?)
  (avancer)
  (si (objet-ici? cerise)
      (prendre cerise)))
")
  (essais 10)
  (preparer
    (creer-objet cerise)
    (set! limite-x (+ 6 (hasard 5)))
    (set! limite-y 3)
    (creer-monde)
    (placer-tortue 0 1 est)
    (do ((x 0 (+ x 1))) ((= x limite-x))
      (poser-dans-le-monde x 0 'haie)
      (poser-dans-le-monde x 2 (if (even? x) 'haie 'fleur))
      (if (and (> x 0) (or (odd? x) (= 0 (hasard 3))))
          (poser-dans-le-monde x 1 cerise (+ 1 (hasard 5)))))
    (donner-categorie 'haie 'obstacle))
  (but "Toutes les cerises sont ramassées" "All the cherries are picked up"
       (= 0 (compter-dans-le-monde cerise)))
  (mots-obligatoires tant-que)
  (mots-interdits repeter)
  (taille-max 10)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a))
