(exercice
  (format 1)
  (titre "La galaxie" "The galaxy")
  (consigne
    "Ramasse toute la spirale d'étoiles !
     Chaque côté a une étoile de moins : 8, 7, 6…
     Un mot peut s'appeler lui-même avec un nombre plus petit,
     comme un compte à rebours.
     (- n 1) calcule n moins 1 : le signe s'écrit en premier, comme un mot.
     (> n 0) répond oui quand n est plus grand que 0."
    "Pick up the whole spiral of stars! Each side has one star fewer: 8, 7, 6…
     A word can call itself with a smaller number, like a countdown.
     (- n 1) works out n minus 1: the sign comes first, like a word.
     (> n 0) answers oui when n is greater than 0.")
  (indice "Après le premier côté et un virage, il reste une spirale de 7."
          "After the first side and a turn, a spiral of 7 is left.")
  (indice "Une spirale de n, c'est un côté de n, un virage, puis une spirale de n moins 1."
          "A spiral of n is a side of n, a turn, then a spiral of n minus 1.")
  (indice "Ajoute (spirale (- n 1)) juste après (tourner-droite)."
          "Add (spirale (- n 1)) right after (tourner-droite).")
  (depart "(apprendre (spirale n)
  (si (> n 0)
      (faire (repeter n (avancer) (prendre etoile))
             (tourner-droite))))

(spirale 8)
")
  (preparer
    (creer-objet etoile)
    (dessiner-monde '((* etoile) (m missile))
      "> * * * * * * * *"
      ". . . . . . . . *"
      ". . * * * * * . *"
      ". . * . . . * . *"
      ". . * . * . * . *"
      ". . * . * * * . *"
      "m . * . . . . . *"
      ". . * * * * * * *"))
  (but "Toutes les étoiles sont ramassées" "All the stars are picked up"
       (= 0 (compter-dans-le-monde etoile)))
  (mots-obligatoires apprendre)
  (taille-max 12))
