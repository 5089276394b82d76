(exercice
  (format 2)
  (titre "Les fruits rouges" "Red fruit")
  (consigne
    "Beurk, des citrons ! La tortue veut une fraise ou une cerise, peu importe.
     (ou question question) répond oui si au moins une des réponses est oui.
     Arrête-toi sur le premier fruit rouge du chemin."
    "Yuck, lemons! The turtle wants a strawberry (fraise) or a cherry (cerise).
     (ou question question) answers oui if at least one of the answers is oui.
     Stop on the first red fruit along the way.")
  (indice "Le programme de départ passe sur les cerises sans les voir."
          "The starting program walks over the cherries without seeing them.")
  (indice "Commence par écrire la question : « Y a-t-il un fruit rouge ici ? »"
          "Start by writing the question: “Is there a red fruit here?”")
  (indice "C'est la réponse de toute cette question que le mot pas doit retourner."
          "It is the answer to that whole question that the word pas must flip.")
  (depart "(tant-que (pas (objet-ici? fraise))\n  (avancer))\n")
  (essais 10)
  (preparer
    (creer-objet fraise)
    (creer-objet cerise)
    (creer-objet citron)
    (dessiner-monde '((& haie) (f fleur) (a abeille))
      "& & f & & a f & & &"
      "> . . . . . . . . ."
      "f & & & f & & & f &")
    (donner-categorie 'haie 'obstacle)
    (define premier (+ 2 (hasard 6)))
    (define fruits (if (= 0 (hasard 2)) (list fraise cerise) (list cerise fraise)))
    (poser-dans-le-monde premier 1 (car fruits))
    (poser-dans-le-monde 9 1 (cadr fruits))
    (do ((x 1 (+ x 1))) ((= x 9))
      (if (and (not (= x premier)) (> (hasard 3) 0))
          (poser-dans-le-monde x 1 citron))))
  (but "La tortue est sur le premier fruit rouge" "The turtle is on the first red fruit"
       (equal? (position) (list premier 1)))
  (mots-obligatoires ou)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou))
