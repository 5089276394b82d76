(tant-que (pas (objet-ici? porte))
  (si (peut-aller? droite) (tourner-droite))
  (tant-que (pas (peut-avancer?)) (tourner-gauche))
  (avancer))
