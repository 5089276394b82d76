(exercice
  (format 2)
  (titre "La tortue jardinière" "The gardening turtle")
  (consigne
    "Que de pierres dans l'allée ! Ramasse chacune, et pose une fleur à sa place.
     Cela fait deux ordres pour la réponse oui : il faut les attacher ensemble.
     En texte, (faire (avancer) (avancer)) attache plusieurs ordres en un seul.
     En blocs, empile-les au même endroit du si : le mot faire s'écrit tout seul."
    "So many stones on the path! Take each pierre, and put a fleur in its place.
     That makes two orders for the answer oui: they must be tied together.
     In text, (faire (avancer) (avancer)) ties several orders into one.
     In blocks, stack them in the same part of the si: faire writes itself.")
  (indice "Regarde où poussent les fleurs : la deuxième partie d'un si sert quand c'est non."
          "See where the flowers grow: the second part of a si is for the answer non.")
  (indice "Sur une case sans pierre, la tortue n'a rien à faire du tout."
          "On a cell with no stone, the turtle has nothing at all to do.")
  (indice "Tous les bons ordres sont déjà là. Lesquels faut-il attacher ensemble ?"
          "All the right orders are there already. Which ones must be tied together?")
  (depart "(repeter 8
  (avancer)
  (si (objet-ici? pierre)
      (prendre pierre)
      (poser fleur)))
")
  (essais 10)
  (preparer
    (creer-objet pierre)
    (creer-objet fleur)
    (dessiner-monde '((& haie) (~ eau))
      "& & & ~ ~ ~ & & &"
      "> . . . . . . . ."
      "& & & & & & & & &")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle)
    (define places (map (lambda (x) (+ x (hasard 2))) '(1 3 5 7)))
    (for-each (lambda (x) (poser-dans-le-monde x 1 pierre)) places)
    (remplir-le-sac fleur 8))
  (monde-final "Une fleur remplace chaque pierre" "A flower replaces each stone"
    (comparer objets)
    (for-each (lambda (x) (retirer-du-monde x 1 pierre) (poser-dans-le-monde x 1 fleur)) places))
  (mots-obligatoires faire)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire))
