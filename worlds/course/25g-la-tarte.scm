(exercice
  (format 2)
  (titre "Pommes ou poires ?" "Apples or pears?")
  (consigne
    "Papi Tortue fera sa tarte avec le fruit le plus abondant de l'allée.
     Compte les deux sortes. Écris un seul mot, sans phrase : pomme ou poire.
     (> 5 3) demande si 5 est plus grand que 3 : le signe s'écrit en premier.
     Tu peux comparer deux variables de la même façon."
    "Grandpa Turtle will make his tart with the commonest fruit on the path.
     Count both kinds, then write one word, no sentence: pomme or poire (pear).
     (> 5 3) asks whether 5 is greater than 3: the sign comes first.
     You can compare two variables in the same way.")
  (indice "Le programme de départ ne compte que les pommes. Il te faut une deuxième boîte."
          "The starting program only counts the apples. You need a second box.")
  (indice "Ne donne pas à ta boîte le nom exact d'un fruit : il est déjà pris."
          "Do not give your box the exact name of a fruit: it is already taken.")
  (indice "Compare une seule fois, au bout de l'allée. La réponse choisit entre deux mots à écrire."
          "Compare only once, at the end of the path. The answer chooses between two words to write.")
  (depart "(variable pommes 0)
(tant-que (peut-avancer?)
  (avancer)
  (si (objet-ici? pomme)
      (augmenter pommes)))
(ecrire pomme)
")
  (essais 20)
  (preparer
    (creer-objet pomme)
    (creer-objet poire)
    (dessiner-monde '((& haie) (f fleur) (a abeille))
      "& & & & & & & & & & & &"
      "> . . . . . . . . . . ."
      "f . . a f . . f . . . f")
    (donner-categorie 'haie 'obstacle)
    ; Un nombre impair de fruits, pour qu'il n'y ait jamais d'égalité.
    (define fin (+ 5 (* 2 (hasard 4))))
    (do ((x 1 (+ x 1))) ((> x fin))
      (poser-dans-le-monde x 1 (if (= 0 (hasard 2)) pomme poire)))
    (define fruit
      (if (> (compter-dans-le-monde pomme) (compter-dans-le-monde poire)) "pomme" "poire"))
    (define autre (if (equal? fruit "pomme") "poire" "pomme")))
  (but "Le fruit le plus abondant est écrit, sans l'autre"
       "The commonest fruit is written, without the other"
       (and (or (a-ecrit? fruit) (a-ecrit? (string-append fruit "s")))
            (not (or (a-ecrit? autre) (a-ecrit? (string-append autre "s"))))))
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer >))
