(exercice
  (format 1)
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
  (indice "Continue tant qu'il reste une graine dans le sac."
          "Go on while there is a seed left in the bag.")
  (indice "Remplace (peut-avancer?) par (dans-le-sac? graine)"
          "Replace (peut-avancer?) with (dans-le-sac? graine)")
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
      (poser-dans-le-monde x 1 graine))))
