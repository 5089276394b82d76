(exercice
  (format 2)
  (titre "L'appel des poussins" "The chicks' roll call")
  (consigne
    "Des œufs ont éclos cette nuit, et Maman Poule ne sait pas compter.
     Traverse le poulailler, puis écris combien tu as vu de poussins.
     Les œufs ne comptent pas ! Cette fois, c'est à toi de fabriquer la variable."
    "Some eggs hatched last night, and Mother Hen cannot count.
     Cross the henhouse, then write how many chicks (poussin) you saw.
     The eggs do not count! This time, it is up to you to make the variable.")
  (indice "Fabrique la boîte avant de partir, et écris son contenu à l'arrivée."
          "Make the box before you set off, and write what it holds when you arrive.")
  (indice "Sur le ponton, chaque pas comptait. Ici, seulement certains."
          "On the jetty, every step counted. Here, only some do.")
  (indice "Tu sais déjà faire un ordre seulement quand un objet est là : pense aux pommes du coup de vent."
          "You already know how to do an order only when an object is there: think of the windfall apples.")
  (depart "(tant-que (peut-avancer?)
  (avancer))
")
  (essais 10)
  (preparer
    (creer-objet poussin)
    (creer-objet oeuf)
    (dessiner-monde '((c caisse) (g graine) (p poule))
      "c g c c g p c g c c"
      "> . . . . . . . . ."
      "c c g c c c g c g c")
    (donner-categorie 'caisse 'obstacle)
    (define premier (+ 1 (hasard 9)))
    (do ((x 1 (+ x 1))) ((= x limite-x))
      (poser-dans-le-monde x 1 (if (or (= x premier) (= 0 (hasard 2))) poussin oeuf)))
    (define eclos (compter-dans-le-monde poussin)))
  (but "Le nombre de poussins est écrit" "The number of chicks is written"
       (and (a-ecrit? eclos) (not (a-ecrit? (- eclos 1))) (not (a-ecrit? (+ eclos 1)))))
  (mots-obligatoires variable)
  (mots-interdits contenu-du-sac decrire)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et ou peut-aller? revenir revenir-au-depart variable
    augmenter))
