(exercice
  (format 2)
  (titre "La longueur du ponton" "The length of the jetty")
  (consigne
    "Combien de pas y a-t-il jusqu'au bout du ponton ? Vas-y, puis écris-le.
     Une variable est une boîte qui porte un nom, et qui garde un nombre.
     (variable total 0) fabrique la boîte total, avec 0 dedans.
     (augmenter total) y ajoute 1, et (ecrire total) écrit ce qu'elle contient."
    "How many steps are there to the end of the jetty? Go there, then write it.
     A variable is a box that has a name, and that keeps a number.
     (variable total 0) makes the box total, with 0 in it.
     (augmenter total) adds 1 to it, and (ecrire total) writes what it holds.")
  (indice "Le programme de départ écrit toujours 0 : rien ne change ce que contient la boîte."
          "The starting program always writes 0: nothing changes what is in the box.")
  (indice "Quand tu comptes tes pas, à quel moment dis-tu le nombre suivant ?"
          "When you count your steps, at what moment do you say the next number?")
  (indice "Un ordre écrit après la boucle n'est fait qu'une fois. Dedans, il est fait à chaque tour."
          "An order written after the loop is done once. Inside, it is done in each round.")
  (depart "(variable total 0)
(tant-que (peut-avancer?)
  (avancer))
(ecrire total)
")
  (essais 10)
  (preparer
    (dessiner-monde '((& haie) (~ eau) (c caisse))
      "& ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~"
      "> . . . . . . . . . . . ."
      "c ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle)
    (define bout (+ 3 (hasard 9)))
    (peindre-un-rectangle 1 1 bout 1 marron)
    (do ((x (+ bout 1) (+ x 1))) ((= x limite-x))
      (poser-dans-le-monde x 1 'eau)))
  (but "La tortue est au bout du ponton" "The turtle is at the end of the jetty"
       (equal? (position) (list bout 1)))
  (but "Le nombre de pas est écrit" "The number of steps is written"
       (and (a-ecrit? bout) (not (a-ecrit? (- bout 1))) (not (a-ecrit? (+ bout 1)))))
  (mots-obligatoires augmenter)
  (mots-interdits position decrire)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter))
