(exercice
  (format 2)
  (titre "Le virage" "The bend")
  (consigne
    "Ça sent la carotte ! Mais le chemin tourne, et les buissons barrent la route.
     (tourner-droite) fait tourner la tortue sur place, sans changer de case.
     Amène-la sur la carotte."
    "It smells of carrot! But the path bends, and the bushes are in the way.
     (tourner-droite) turns the turtle right, on the spot: she stays on her cell.
     Bring her onto the carrot.")
  (indice "Avance jusqu'au virage, tourne, puis avance encore."
          "Walk to the bend, turn, then walk some more.")
  (indice "Tourner ne fait pas avancer : après le virage, la tortue est sur la même case."
          "Turning is not moving: after the bend, the turtle is on the same cell.")
  (indice "Le programme de départ s'arrête pile dans le virage. Écris la suite en dessous."
          "The starting program stops right on the bend. Write the rest below it.")
  (depart "(avancer)\n(avancer)\n")
  (preparer
    (creer-objet carotte)
    (dessiner-monde '((& haie) (f fleur) (c carotte))
      "> . . & f"
      "& & . & &"
      "f & c & f")
    (donner-categorie 'haie 'obstacle))
  (but "La tortue est sur la carotte" "The turtle is on the carrot" (objet-ici? carotte))
  (mots-interdits aller sauter se-tourner)
  (mots-connus avancer tourner-droite))
