(apprendre longer-le-mur
  (si (peut-aller? gauche) (tourner-gauche))
  (tant-que (pas (peut-avancer?))
    (tourner-droite))
  (avancer))

(tant-que (pas (objet-ici? sonnette))
  (longer-le-mur))
(prendre sonnette)

; La tortue se souvient de tout son chemin.
(revenir-au-depart)
(poser sonnette)
