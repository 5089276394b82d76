(exercice
  (format 2)
  (titre "La nappe à carreaux" "The checked tablecloth")
  (consigne
    "Pas de pique-nique sans nappe à carreaux ! Celle-ci est encore toute blanche.
     Le mot rangee peint une case sur deux, puis sort de la nappe.
     Il marche aussi bien au retour qu'à l'aller. Sers-t'en pour finir la nappe."
    "No picnic without a checked tablecloth! This one is still all white.
     The word rangee (row) paints every other cell, then steps off the cloth.
     It works on the way back as well as on the way out. Paint the cloth with it.")
  (indice "Au bout d'une rangée, la tortue doit descendre d'une case et repartir dans l'autre sens."
          "At the end of a row, the turtle must go down one cell and set off the other way.")
  (indice "Elle ne tourne pas du même côté aux deux bords de la nappe."
          "She does not turn the same way at the two edges of the cloth.")
  (indice "Le motif à répéter est un aller et un retour, avec leurs deux demi-tours."
          "The pattern to repeat is one way out and one way back, with their two U-turns.")
  (depart "(apprendre rangee
  (repeter 3
    (avancer)
    (peindre rouge)
    (avancer))
  (avancer))

(rangee)
")
  (preparer
    (dessiner-monde '((p pomme) (b banane) (r raisin) (f fraise) (c cerise))
      "> . . . . . . ."
      ". . . . . . . ."
      ". . . . . . . ."
      ". . . . . . . ."
      ". . . . . . . ."
      ". . . . . . . ."
      ". . p b r f c .")
    (peindre-un-rectangle 1 0 6 5 blanc))
  (monde-final "La nappe a tous ses carreaux" "The cloth has all its checks"
    (comparer couleurs)
    (do ((y 0 (+ y 1))) ((= y 6))
      (for-each (lambda (x) (peindre-dans-le-monde (+ x (modulo y 2)) y rouge)) '(1 3 5))))
  (mots-obligatoires apprendre)
  (taille-max 16)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre))
