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
    (dessiner-monde '((s salade))
      ". . . . . . . . . ."
      ". . . . . . . . . ."
      ". . . > . . . . . ."
      ". . . . . . . . . ."
      ". . . . . . . . . ."
      ". . . . . . . . . ."
      ". . . . . . . . . s")
    (peindre-un-rectangle 0 6 8 6 jaune)
    (peindre-un-rectangle 8 4 8 5 jaune)
    (tracer-un-rectangle 8 3 8 4 noir)
    (tracer-un-rectangle 8 4 9 4 noir))
  (monde-final "La coquille a sa spirale" "The shell has its spiral"
    (comparer traits)
    (for-each (lambda (trait) (apply tracer-un-rectangle (append trait '(marron))))
              '((3 2 4 2) (4 2 4 4) (1 4 4 4) (1 0 1 4) (1 0 6 0) (6 0 6 6))))
  (mots-obligatoires variable)
  (mots-interdits do for-each map)
  (taille-max 9)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre))
