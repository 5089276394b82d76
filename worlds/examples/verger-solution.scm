(apprendre cueillir
  (tant-que (regarder)
    (prendre (car (regarder)))))

; Le chemin n'a pas de carrefour : il suffit de tourner du côté libre.
(apprendre suivre-le-chemin
  (cond
    ((peut-aller? gauche) (tourner-gauche))
    ((peut-aller? droite) (tourner-droite)))
  (avancer))

(tant-que (ou (peut-avancer?) (peut-aller? gauche) (peut-aller? droite))
  (suivre-le-chemin)
  (cueillir))
