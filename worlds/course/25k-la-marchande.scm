(exercice
  (format 2)
  (titre "La marchande de cerises" "The cherry seller")
  (consigne
    "Chaque client dit combien il veut de cerises. La réponse 0 ferme la boutique.
     (toujours ordre ordre) recommence sans fin, et (arreter) termine le programme.
     (egal? 2 2) demande si deux nombres, ou deux mots, sont les mêmes.
     Sers tous les clients, et reste devant le dernier."
    "Each customer says how many cherries they want. The reply 0 closes the shop.
     (toujours order order) goes round for ever, and (arreter) ends the program.
     (egal? 2 2) asks whether two numbers, or two words, are the same.
     Serve all the customers, and stay in front of the last one.")
  (indice "Le programme de départ pose encore sa question alors que la boutique est fermée."
          "The starting program still asks its question when the shop is closed.")
  (indice "Seule la réponse dit s'il faut s'arrêter : regarde ce que contient n."
          "Only the reply tells you when to stop: look at what n holds.")
  (indice "Si la tortue finit une case trop loin, c'est qu'elle vérifie trop tard."
          "If the turtle ends one cell too far, she is checking too late.")
  (depart "(toujours
  (variable n (demander \"Combien de cerises ?\"))
  (avancer)
  (repeter n (poser cerise)))
"
          "(toujours
  (variable n (demander \"How many cherries?\"))
  (avancer)
  (repeter n (poser cerise)))
")
  (essais 10)
  (preparer
    (creer-objet cerise)
    (dessiner-monde '((c caisse))
      ". . . . . . . . ."
      "> . . . . . . . c"
      ". . . . . . . . .")
    (do ((x 0 (+ x 1))) ((= x limite-x))
      (peindre-dans-le-monde x 0 (if (even? x) rouge blanc)))
    (define clients (list-tail '(chevalier fantome garde poussin robot renard poule) (hasard 5)))
    (define places (iota (length clients) 1))
    (define commandes (map (lambda (client) (+ 1 (hasard 5))) clients))
    (for-each (lambda (x client) (poser-dans-le-monde x 2 client)) places clients)
    (remplir-le-sac cerise 35)
    (apply repondre (append commandes '(0))))
  (monde-final "Chaque client a ses cerises" "Each customer has their cherries"
    (comparer objets)
    (for-each (lambda (x n) (poser-dans-le-monde x 1 cerise n)) places commandes))
  (but "La tortue est devant le dernier client" "The turtle is in front of the last customer"
       (equal? (position) (list (length clients) 1)))
  (mots-obligatoires arreter)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal?))
