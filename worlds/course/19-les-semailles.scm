(exercice
  (format 2)
  (titre "Les semailles" "Sowing time")
  (consigne
    "Le fermier a mis une poignée de graines dans ton sac, sans les compter.
     (dans-le-sac? graine) répond oui quand il en reste au moins une.
     Sème-les toutes, une par case, en commençant sur la case devant la tortue."
    "The farmer put a handful of seeds in your bag, without counting them.
     (dans-le-sac? graine) answers oui when at least one is left.
     Sow them all, one per cell, starting on the cell in front of the turtle.")
  (indice "Le sac est vide bien avant le bout du champ."
          "The bag is empty well before the end of the field.")
  (indice "Qu'est-ce qui doit arrêter la tortue : le bout du champ, ou autre chose ?"
          "What should stop the turtle: the end of the field, or something else?")
  (indice "Les ordres de la boucle sont les bons. Relis sa question."
          "The orders in the loop are right. Read its question again.")
  (depart "(tant-que (peut-avancer?)\n  (avancer)\n  (poser graine))\n")
  (essais 10)
  (preparer
    (creer-objet graine)
    (dessiner-monde '((~ eau) (c carotte) (s salade) (p poule))
      "p s s s s c c c c c"
      "> . . . . . . . . ."
      "~ ~ ~ ~ ~ ~ ~ ~ ~ ~")
    (donner-categorie 'eau 'obstacle)
    (define poignee (+ 2 (hasard 7)))
    (remplir-le-sac graine poignee))
  (monde-final "Toutes les graines sont semées, une par case" "All the seeds are sown, one per cell"
    (comparer objets)
    (do ((x 1 (+ x 1))) ((> x poignee))
      (poser-dans-le-monde x 1 graine)))
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac?))
