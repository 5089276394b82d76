(exercice
  (format 1)
  (titre "Le trésor des pirates" "The pirates' treasure")
  (consigne
    "Des pirates ont oublié leur trésor quelque part sur l'île. Va le prendre !
     Le mot pas retourne une réponse : oui devient non, et non devient oui.
     (pas (objet-ici? tresor)) répond oui quand le trésor n'est pas sous la tortue."
    "Pirates left their treasure (tresor) somewhere on the island. Go and take it!
     The word pas flips an answer: oui becomes non, and non becomes oui.
     (pas (objet-ici? tresor)) answers oui when
     the treasure is not under the turtle.")
  (indice "Le programme de départ va trop loin. Quand faut-il s'arrêter ?"
          "The starting program goes too far. When should it stop?")
  (indice "Avance tant que le trésor n'est pas ici." "Walk while the treasure is not here.")
  (indice "Remplace (peut-avancer?) par (pas (objet-ici? tresor))"
          "Replace (peut-avancer?) with (pas (objet-ici? tresor))")
  (depart "(tant-que (peut-avancer?)\n  (avancer))\n(prendre tresor)\n")
  (essais 10)
  (preparer
    (creer-objet tresor)
    (dessiner-monde '((& haie) (~ eau) (c caisse))
      "~ ~ ~ & c ~ ~ & & ~ ~"
      "> . . . . . . . . . ~"
      "~ ~ & ~ ~ ~ c & ~ ~ ~")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle)
    (poser-dans-le-monde (+ 2 (hasard 7)) 1 tresor))
  (but "Le trésor est dans le sac" "The treasure is in the bag" (dans-le-sac? tresor))
  (mots-obligatoires pas))
