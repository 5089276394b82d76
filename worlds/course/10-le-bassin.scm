(exercice
  (format 2)
  (titre "Des fleurs autour du bassin" "Flowers round the pool")
  (consigne
    "C'est la fête au jardin ! Ton sac contient seize fleurs.
     Pose une fleur sur chaque case du chemin qui entoure le bassin.
     Une boucle peut en contenir une autre :
     (repeter 2 (repeter 3 (avancer)) (tourner-droite)) suit deux côtés d'un carré."
    "There is a party in the garden! Your bag holds sixteen flowers (fleur).
     Put one flower on each cell of the path round the pool.
     A loop can hold another loop:
     (repeter 2 (repeter 3 (avancer)) (tourner-droite))
     follows two sides of a square.")
  (indice "Le programme de départ fleurit un côté. Le bassin en a quatre."
          "The starting program does one side. The pool has four.")
  (indice "Que doit faire la tortue dans un coin, avant de fleurir le côté suivant ?"
          "What must the turtle do in a corner, before she starts on the next side?")
  (indice "Compare avec l'exemple de la consigne : quelle boucle contient le virage ?"
          "Compare with the example in the instructions: which loop holds the turn?")
  (depart "(repeter 4\n  (poser fleur)\n  (avancer))\n")
  (preparer
    (creer-objet fleur)
    (dessiner-monde '((& haie) (~ eau))
      "> . . . ."
      ". ~ ~ ~ ."
      ". ~ & ~ ."
      ". ~ ~ ~ ."
      ". . . . .")
    (donner-categorie 'eau 'obstacle)
    (remplir-le-sac fleur 16))
  (monde-final "Chaque case du chemin a sa fleur" "Each cell of the path has its flower"
    (comparer objets)
    (for-each (lambda (x y) (poser-dans-le-monde x y fleur))
              '(0 1 2 3 4 0 4 0 4 0 4 0 1 2 3 4)
              '(0 0 0 0 0 1 1 2 2 3 3 4 4 4 4 4)))
  (mots-obligatoires repeter)
  (taille-max 6)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon))
