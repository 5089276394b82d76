(exercice
  (format 2)
  (titre "La ronde du garde" "The guard's round")
  (consigne
    "Chut ! Un garde fait sa ronde. S'il tombe sur la tortue, c'est perdu.
     (voir devant 'adversaire) répond oui quand il est sur la case devant elle.
     En texte, n'oublie pas l'apostrophe avant adversaire.
     Reste dans ta cachette jusqu'à ce qu'il soit passé, puis file sur le trésor."
    "Hush! A guard is on his round. If he runs into the turtle, all is lost.
     (voir devant 'adversaire) answers oui when he is on the cell in front of her.
     In text, do not forget the apostrophe before adversaire.
     Stay hidden until he has gone by, then run to the treasure.")
  (indice "Le meilleur moment pour sortir, c'est juste après son passage."
          "The best time to come out is just after he has gone by.")
  (indice "Le trajet est déjà le bon. Il manque une attente, dont tu ne connais pas la durée."
          "The route is already right. A wait is missing, and you do not know how long it is.")
  (indice "Au moment où la tortue voit le garde, il lui barre encore la sortie."
          "At the moment when the turtle sees the guard, he is still blocking her way out.")
  (depart "(avancer)
(tourner-droite)
(repeter 6 (avancer))
(tourner-droite)
(avancer)
")
  (essais 20)
  (preparer
    (creer-objet tresor)
    (dessiner-monde '((& haie) (~ eau) (t tresor))
      ". . . . . . . . ."
      ". # # # # # # # ."
      ". . . . . . . . ."
      "& ^ & ~ ~ ~ & t &")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle)
    (changer-entite 'tortue 'vie 1)
    (definir-automates "
      Garde(Ronde){
      * (Ronde):
      | Cell(F,@) ? Hit     :(Ronde)
      | Cell(F,O) ? Turn(R) :(Ronde)
      | True      ? Move    :(Ronde)
      }")
    (if (= 0 (hasard 2))
        (creer-entite "Garde" (hasard 9) 0 est 'equipe 'chateau)
        (creer-entite "Garde" (hasard 9) 2 ouest 'equipe 'chateau)))
  (but "La tortue a atteint le trésor" "The turtle has reached the treasure" (equal? (position) '(7 3)))
  (mots-obligatoires voir)
  (actions-max 500)
  (mots-interdits frapper pousser)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal? - attendre sauter voir quote))
