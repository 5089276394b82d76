(exercice
  (format 2)
  (titre "La coquille de l'escargot" "The snail's shell")
  (consigne
    "L'escargot a perdu la spirale de sa coquille. Redessine-la en marron !
     Elle a six côtés, et chacun fait un pas de plus que celui d'avant.
     Avec une variable, une boucle peut faire un peu plus à chaque tour."
    "The snail has lost the spiral on its shell. Draw it again in marron!
     It has six sides, and each is one step longer than the one before.
     With a variable, a loop can do a little more in each round.")
  (indice "Compte les pas de chaque côté du modèle, en partant du centre."
          "Count the steps of each side of the model, starting from the centre.")
  (indice "Dans le programme de départ, quel nombre devrait changer ? Mets-le dans une boîte."
          "In the starting program, which number should change? Put it in a box.")
  (indice "Fabrique la boîte avant la grande boucle, sinon elle repart du début à chaque tour."
          "Make the box before the outer loop, or it starts afresh in each round.")
  (depart "(baisser-crayon marron)
(repeter 6
  (repeter 1 (avancer))
  (tourner-droite))
")
  (preparer
    (define (aplat teinte x1 y1 x2 y2)
      (do ((y y1 (+ y 1))) ((> y y2))
        (do ((x x1 (+ x 1))) ((> x x2))
          (peindre-dans-le-monde x y teinte))))
    ; Le tour d'un rectangle. S'il est plat, c'est un simple trait.
    (define (contour teinte x1 y1 x2 y2)
      (do ((x x1 (+ x 1))) ((= x x2))
        (tracer-dans-le-monde x y1 (+ x 1) y1 teinte)
        (tracer-dans-le-monde x y2 (+ x 1) y2 teinte))
      (do ((y y1 (+ y 1))) ((= y y2))
        (tracer-dans-le-monde x1 y x1 (+ y 1) teinte)
        (tracer-dans-le-monde x2 y x2 (+ y 1) teinte)))
    (dessiner-monde '((s salade))
      ". . . . . . . . . ."
      ". . . . . . . . . ."
      ". . . > . . . . . ."
      ". . . . . . . . . ."
      ". . . . . . . . . ."
      ". . . . . . . . . ."
      ". . . . . . . . . s")
    (aplat jaune 0 6 8 6)
    (aplat jaune 8 4 8 5)
    (contour noir 8 3 8 4)
    (contour noir 8 4 9 4))
  (monde-final "La coquille a sa spirale" "The shell has its spiral"
    (comparer traits)
    (for-each (lambda (trait) (apply contour marron trait))
              '((3 2 4 2) (4 2 4 4) (1 4 4 4) (1 0 1 4) (1 0 6 0) (6 0 6 6))))
  (mots-obligatoires variable)
  (taille-max 9)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre))
