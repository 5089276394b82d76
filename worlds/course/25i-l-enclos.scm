(exercice
  (format 2)
  (titre "L'enclos sur mesure" "The made-to-measure pen")
  (consigne
    "Le renard rôde ! La fermière veut un enclos marron, en forme de rectangle.
     Demande-lui d'abord la largeur, puis la hauteur. Elle ne répète jamais rien :
     (variable largeur (demander \"Largeur ?\")) garde sa réponse pour plus tard."
    "The fox is prowling! The farmer wants a rectangular fence, drawn in marron.
     Ask her for the width first, then the height. She never says anything twice:
     (variable largeur (demander \"Width?\")) keeps her reply for later.")
  (indice "Il y a quatre côtés à tracer, mais seulement deux réponses."
          "There are four sides to draw, but only two replies.")
  (indice "Pose les deux questions avant de dessiner, et garde chaque réponse dans sa boîte."
          "Ask both questions before you draw, and keep each reply in a box of its own.")
  (indice "Un rectangle, c'est deux fois le même motif : une largeur et une hauteur, avec leurs virages."
          "A rectangle is the same pattern twice: a width and a height, with their turns.")
  (depart "(variable largeur (demander \"Largeur ?\"))
(baisser-crayon marron)
(repeter largeur (avancer))
"
          "(variable largeur (demander \"Width?\"))
(baisser-crayon marron)
(repeter largeur (avancer))
")
  (essais 10)
  (preparer
    (set! limite-x 10)
    (set! limite-y 6)
    (creer-monde)
    (define fin-x (+ 4 (hasard 5)))
    (define fin-y (+ 2 (hasard 4)))
    (poser-dans-le-monde 1 1 'poule)
    (poser-dans-le-monde 2 (- fin-y 1) 'poussin)
    (poser-dans-le-monde (- fin-x 1) 1 'poule)
    (for-each (lambda (y objet) (poser-dans-le-monde 9 y objet)) '(0 1 3 5) '(haie haie renard haie))
    (repondre fin-x fin-y))
  (monde-final "L'enclos a les bonnes mesures" "The fence has the right size"
    (comparer traits)
    (tracer-un-rectangle 0 0 fin-x fin-y marron))
  (mots-obligatoires demander)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander))
