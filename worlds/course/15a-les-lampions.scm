(exercice
  (format 2)
  (titre "Les lampions" "The lanterns")
  (consigne
    "Pour faire clignoter la guirlande, éteins les lampions allumés,
     et allume les autres en jaune. Ce ne sont jamais les mêmes !
     (couleur) répond par la couleur de la case, ou par rien si elle est vide.
     Pour un si, une couleur vaut oui et rien vaut non. (effacer) ôte la peinture."
    "To make the lanterns twinkle, put out the ones that are lit,
     and light the others in jaune. They are never the same ones!
     (couleur) answers with the colour of the cell, or with rien if it has none.
     To a si, a colour means oui and rien means non. (effacer) takes the paint off.")
  (indice "Le programme de départ allume tout, sans regarder."
          "The starting program lights them all, without looking.")
  (indice "Sur chaque case, la tortue choisit entre deux ordres, comme au bord du lac."
          "On each cell, the turtle chooses between two orders, as she did by the lake.")
  (indice "L'ordre pour un lampion allumé s'écrit en premier, juste après la question."
          "The order for a lit lantern is written first, right after the question.")
  (depart "(repeter 8
  (avancer)
  (peindre jaune))
")
  (essais 10)
  (preparer
    (dessiner-monde '((& haie) (* etoile) (p poule) (r renard) (o robot) (s poussin))
      "* . . * . * . . * ."
      "> . . . . . . . . &"
      "& . p s . r . o . &")
    (donner-categorie 'haie 'obstacle)
    (tracer-un-rectangle 0 1 9 1 noir)
    (define allumes (map (lambda (x) (+ x (hasard 2))) '(1 3 5 7)))
    (for-each (lambda (x) (peindre-dans-le-monde x 1 jaune)) allumes))
  (monde-final "Chaque lampion a changé" "Each lantern has changed"
    (comparer couleurs)
    (do ((x 1 (+ x 1))) ((= x 9))
      (peindre-dans-le-monde x 1 (if (memv x allumes) rien jaune))))
  (mots-obligatoires si)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer))
