(exercice
  (format 2)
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
  (indice "Un tant-que continue quand la réponse est oui. Or tu veux t'arrêter quand le trésor est là."
          "A tant-que goes on when the answer is oui. But you want to stop when the treasure is there.")
  (indice "Garde la boucle et ses ordres : seule sa question est à changer."
          "Keep the loop and its orders: only its question has to change.")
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
  (mots-obligatoires pas)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que
    pas))
