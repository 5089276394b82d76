(exercice
  (format 3)
  (titre "Jour de marché" "Market day")
  (consigne
    "La tortue tient un étal. Remplis ses cinq caisses, dans cet ordre :
     3 pommes, 2 bananes, 5 cerises, 4 fraises et 2 citrons.
     Un mot peut avoir plusieurs paramètres, et un paramètre peut être un objet.
     Fais en sorte que (servir 3 pomme) remplisse la caisse suivante."
    "The turtle runs a stall. Fill her five crates, in this order:
     3 pomme, 2 banane, 5 cerise, 4 fraise and 2 citron.
     A word can have several parameters, and a parameter can be an object.
     Make (servir 3 pomme) fill the next crate.")
  (indice "Pour l'instant, servir pose toujours une seule pomme, quoi qu'on lui demande."
          "For now, servir always puts down one apple, whatever it is asked.")
  (indice "Le mot reçoit n et fruit, mais aucun de ses ordres ne s'en sert."
          "The word is given n and fruit, but none of its orders uses them.")
  (indice "La tortue pose plusieurs fruits par caisse, mais elle n'avance qu'une fois."
          "The turtle puts several fruits in each crate, but she only moves once.")
  (depart "(apprendre (servir n fruit)
  (avancer)
  (poser pomme))

(servir 3 pomme)
(servir 2 banane)
")
  (preparer
    (creer-objet pomme)
    (creer-objet banane)
    (creer-objet cerise)
    (creer-objet fraise)
    (creer-objet citron)
    (dessiner-monde '((& haie) (c caisse) (p poule) (r renard) (o robot) (f fleur))
      "& f & f & f &"
      "> c c c c c ."
      ". p . r . o .")
    (donner-categorie 'haie 'obstacle)
    (define fruits (list pomme banane cerise fraise citron))
    (for-each (lambda (fruit) (remplir-le-sac fruit 5)) fruits))
  (monde-final "Chaque caisse a ses fruits" "Each crate has its fruit"
    (comparer objets)
    (for-each (lambda (x fruit n) (poser-dans-le-monde x 1 fruit n)) '(1 2 3 4 5) fruits '(3 2 5 4 2)))
  (mots-obligatoires apprendre)
  (parametre-obligatoire)
  (taille-max 11)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander + * toujours arreter egal?))
