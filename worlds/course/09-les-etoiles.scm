(exercice
  (format 2)
  (titre "L'escalier aux étoiles" "The staircase of stars")
  (consigne
    "Cette nuit, une étoile est tombée sur chaque marche. Ramasse-les toutes !
     Une boucle peut répéter plusieurs ordres à la suite :
     (repeter 2 (avancer) (tourner-gauche)) avance, tourne, avance, tourne.
     Trouve ce qu'il faut faire pour une marche, puis répète-le."
    "Last night a star (etoile) fell on each stair. Pick them all up!
     A loop can repeat several orders in a row:
     (repeter 2 (avancer) (tourner-gauche)) moves, turns, moves, turns.
     Find what to do for one stair, then repeat it.")
  (indice "Le programme de départ monte une marche. Combien y en a-t-il ?"
          "The starting program climbs one stair. How many are there?")
  (indice "Il y a une étoile à prendre sur chaque marche : cet ordre va donc dans la boucle."
          "There is a star to take on each stair, so that order goes inside the loop.")
  (indice "Seul ce qui est dans la boucle est répété : entre ses parenthèses, ou au creux de son bloc."
          "Only what is inside the loop is repeated: between its brackets, or within its block.")
  (depart "(repeter 1
  (tourner-gauche)
  (avancer)
  (tourner-droite)
  (avancer))
")
  (preparer
    (creer-objet etoile)
    (dessiner-monde '((* etoile))
      ". . . . * ."
      ". . . * # #"
      ". . * # # #"
      ". * # # # #"
      "> # # # # #"))
  (but "Toutes les étoiles sont ramassées" "All the stars are picked up"
       (= 0 (compter-dans-le-monde etoile)))
  (mots-obligatoires repeter)
  (taille-max 7)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter))
