(exercice
  (format 2)
  (titre "Le poussin perdu" "The lost chick")
  (consigne
    "Ton ami le poussin s'est perdu dans le pré, et il ne tient pas en place !
     (plus-proche 'equipier) répond où il est : nord, est, sud ou ouest.
     (se-tourner nord) tourne la tortue vers le nord, en haut de l'écran.
     Rejoins-le : à la fin, il doit être juste devant toi."
    "Your friend the chick is lost in the meadow, and will not keep still!
     (plus-proche 'equipier) answers where it is: nord, est, sud or ouest.
     (se-tourner nord) turns the turtle to the north, the top of the screen.
     Catch up with it: at the end, it must be right in front of you.")
  (indice "Le poussin bouge : il faut redemander où il est avant chaque pas."
          "The chick moves: ask again where it is before each step.")
  (indice "Le programme de départ se tourne toujours du même côté, où que soit le poussin."
          "The starting program always turns the same way, wherever the chick is.")
  (indice "Tu peux donner la réponse d'un mot à un autre mot, comme dans (ecrire (regarder))."
          "You can give one word's answer to another word, as in (ecrire (regarder)).")
  (depart "(tant-que (pas (voir devant 'equipier))
  (se-tourner nord)
  (si (peut-avancer?) (avancer)))
")
  (essais 10)
  (preparer
    (dessiner-monde '((f fleur) (g graine))
      ". f . . . . g . f"
      ". . . g . . . . ."
      "f . . . . f . . ."
      ". . . . ^ . . f ."
      ". g . . . . . . ."
      ". . . f . . g . ."
      "f . . . . . . . f")
    (changer-entite 'tortue 'equipe 'ferme)
    (definir-automates "
      Poussin(Trotte){
      * (Trotte): | True ? 35% Move(_) / Wait :(Trotte)
      }")
    (creer-entite "Poussin" (* 8 (hasard 2)) (hasard 7) sud 'equipe 'ferme))
  (but "Le poussin est juste devant la tortue" "The chick is right in front of the turtle"
       (voir devant 'equipier))
  (mots-obligatoires plus-proche)
  (actions-max 60)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal? - attendre sauter voir quote
    plus-proche se-tourner))
