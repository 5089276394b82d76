(exercice
  (format 2)
  (titre "La flûte de Pan" "The pan pipes")
  (consigne
    "Cette flûte joue toujours la même note : ses tuyaux sont tous aussi longs !
     (diminuer longueur) enlève 1 au nombre que contient la variable longueur.
     Peins en orange des tuyaux de plus en plus courts, comme sur le modèle."
    "These pipes always play the same note: they are all the same length!
     (diminuer longueur) takes 1 from the number in the variable longueur.
     Paint shorter and shorter pipes in orange, as on the model.")
  (indice "Dans le programme de départ, deux nombres donnent la longueur d'un tuyau. Trouve-les."
          "In the starting program, two numbers give the length of a pipe. Find them.")
  (indice "La tortue doit remonter d'autant de pas qu'elle est descendue."
          "The turtle must go back up as many steps as she went down.")
  (indice "Attends qu'un tuyau soit fini, retour compris, avant de changer la longueur."
          "Wait until a pipe is finished, with the way back, before you change the length.")
  (depart "(repeter 4
  (tourner-droite)
  (repeter 5 (avancer) (peindre orange))
  (repeter 5 (reculer))
  (tourner-gauche)
  (repeter 2 (avancer)))
")
  (preparer
    (dessiner-monde '((s sonnette) (r renard) (p poussin))
      ". > . . . . . . . ."
      ". . . . . . . . . ."
      ". . . . . . . . . ."
      ". . . . . . . . . ."
      ". . . . . . . . . s"
      ". . . . . . . . p r")
    (peindre-un-rectangle 0 0 8 0 marron))
  (monde-final "La flûte ressemble au modèle" "The pipes look like the model"
    (comparer couleurs)
    (for-each (lambda (x bas) (peindre-un-rectangle x 1 x bas orange)) '(1 3 5 7) '(5 4 3 2)))
  (mots-obligatoires diminuer)
  (taille-max 14)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer))
