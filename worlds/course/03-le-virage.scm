(exercice
  (format 1)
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
  (indice "Tourner ne fait pas avancer : après le virage, il reste deux pas."
          "Turning is not moving: after the bend, two steps are left.")
  (indice "Ajoute (tourner-droite) à la fin, puis deux fois (avancer)."
          "Add (tourner-droite) at the end, then (avancer) twice.")
  (depart "(avancer)\n(avancer)\n")
  (preparer
    (creer-objet carotte)
    (dessiner-monde '((& haie) (f fleur) (c carotte))
      "> . . & f"
      "& & . & &"
      "f & c & f")
    (donner-categorie 'haie 'obstacle))
  (but "La tortue est sur la carotte" "The turtle is on the carrot" (objet-ici? carotte)))
