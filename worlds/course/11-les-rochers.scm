(exercice
  (format 2)
  (titre "Les trois rochers" "The three rocks")
  (consigne
    "Trois rochers barrent la plage. Apprends un nouveau mot à ta tortue !
     (apprendre bond (avancer) (avancer)) lui apprend le mot bond, sans la bouger.
     Ensuite, chaque fois que tu écris (bond), elle fait deux pas.
     Termine le mot contourner, et sers-t'en pour aller sur l'orange."
    "Three rocks block the beach. Teach your turtle a new word!
     (apprendre bond (avancer) (avancer)) teaches her the word bond, standing still.
     From then on, each time you write (bond), she takes two steps.
     Finish the word contourner (go round), and use it to reach the orange.")
  (indice "Après (contourner), la tortue doit être derrière le rocher, prête à continuer."
          "After (contourner), the turtle must be past the rock, ready to go on.")
  (indice "Pour l'instant, le mot laisse la tortue à côté du chemin. Ramène-la dessus."
          "For now, the word leaves the turtle beside the path. Bring her back onto it.")
  (indice "Sers-toi du mot une fois par rocher. Il faut parfois marcher jusqu'au suivant."
          "Use the word once for each rock. Sometimes you must walk to the next one.")
  (depart "(apprendre contourner
  (tourner-gauche)
  (avancer)
  (tourner-droite)
  (avancer)
  (avancer))

(contourner)
")
  (preparer
    (creer-objet orange)
    (dessiner-monde '((& haie) (~ eau) (p pierre) (o orange))
      "& & & & & & & & &"
      ". . . . . . . . ."
      "> p . p . . . p o"
      "~ ~ ~ ~ ~ ~ ~ ~ ~")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle)
    (donner-categorie 'pierre 'obstacle))
  (but "La tortue est sur l'orange" "The turtle is on the orange" (objet-ici? orange))
  (but "Elle redescend sur la plage après chaque rocher" "She comes back to the beach after each rock"
       (and (member '(2 2) (cases-visitees)) (member '(5 2) (cases-visitees))))
  (mots-obligatoires apprendre)
  (taille-max 16)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre))
