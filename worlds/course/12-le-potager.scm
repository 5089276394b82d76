(exercice
  (format 1)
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
  (indice "Une rangée, c'est quatre fois (cueillir), puis un dernier pas."
          "A row is (cueillir) four times, then one last step.")
  (indice "(apprendre rangee (repeter 4 (cueillir)) (avancer))")
  (indice "Entre deux (rangee) : tourne, fais deux pas, tourne. À droite d'abord, puis à gauche."
          "Between two (rangee): turn, take two steps, turn. Right the first time, then left.")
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
  (taille-max 22))
