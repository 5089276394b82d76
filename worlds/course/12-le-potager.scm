(exercice
  (format 2)
  (titre "Le potager" "The vegetable patch")
  (consigne
    "Ce soir, c'est soupe de carottes ! Récolte les trois rangées.
     Un mot que tu as appris à la tortue peut servir à en apprendre un autre.
     Elle connaît déjà cueillir. Sers-t'en pour lui apprendre le mot rangee,
     qui récolte une rangée entière et va jusqu'au bout."
    "Carrot soup tonight! Harvest the three rows.
     A word that you taught the turtle can help to teach another one.
     She already knows cueillir (pick). Use it to teach her the word rangee (row),
     which harvests a whole row and walks to its end.")
  (indice "Combien de carottes y a-t-il dans une rangée ? Le mot rangee n'en cueille qu'une."
          "How many carrots are there in a row? The word rangee picks only one.")
  (indice "Après la dernière carotte, la tortue n'est pas encore au bout de la rangée."
          "After the last carrot, the turtle is not yet at the end of the row.")
  (indice "Entre deux rangées, elle contourne la haie. Tourne-t-elle toujours du même côté ?"
          "Between two rows, she goes round the hedge. Does she always turn the same way?")
  (depart "(apprendre cueillir
  (avancer)
  (prendre carotte))

(apprendre rangee
  (cueillir))

(rangee)
")
  (preparer
    (creer-objet carotte)
    (dessiner-monde '((& haie) (c carotte))
      "> c c c c ."
      "& & & & & ."
      ". c c c c ."
      ". & & & & &"
      ". c c c c .")
    (donner-categorie 'haie 'obstacle))
  (but "Toutes les carottes sont récoltées" "All the carrots are harvested"
       (= 0 (compter-dans-le-monde carotte)))
  (mots-obligatoires apprendre)
  (taille-max 22)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre))
