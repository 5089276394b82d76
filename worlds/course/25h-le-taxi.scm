(exercice
  (format 2)
  (titre "Le taxi" "The taxi")
  (consigne
    "La tortue fait le taxi, avec une poule dans son sac. Où faut-il la déposer ?
     (demander \"Combien de pas ?\") pose la question, et répond par ce qu'on lui dit.
     Ici, c'est la poule qui répond. Fais ce nombre de pas, puis pose-la."
    "The turtle is a taxi, with a hen (poule) in her bag. Where is she going?
     (demander \"How many steps?\") asks the question, and gives back the reply.
     Here, it is the hen who replies. Take that many steps, then put her down.")
  (indice "Toutes les portes se ressemblent : seule la poule sait où elle habite."
          "All the doors look alike: only the hen knows where she lives.")
  (indice "La poule ne répond qu'une fois, et elle répond par un nombre."
          "The hen replies only once, and her reply is a number.")
  (indice "Partout où tu peux écrire un nombre, tu peux écrire un mot qui répond par un nombre."
          "Wherever you can write a number, you can write a word that answers with a number.")
  (depart "(repeter 3 (avancer))
(poser poule)
")
  (essais 10)
  (preparer
    (creer-objet poule)
    (dessiner-monde '((& haie) (f fleur) (p porte) (a voiture))
      ". . . . . . . . . ."
      "& p p p p p p p p p"
      "> . . . . . . . . ."
      "f & f a & f & a f &")
    (do ((x 1 (+ x 1))) ((= x limite-x))
      (peindre-dans-le-monde x 0 (list-ref '(rouge jaune bleu) (modulo x 3))))
    (remplir-le-sac poule 1)
    (define numero (+ 1 (hasard 9)))
    (repondre numero))
  (monde-final "La poule est devant chez elle" "The hen is outside her house"
    (comparer objets)
    (poser-dans-le-monde numero 2 poule))
  (mots-obligatoires demander)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter mettre diminuer > demander))
