(tant-que (pas (objet-ici? porte))
  (si (peut-aller? gauche) (tourner-gauche))
  (si (peut-aller? droite) (tourner-droite))
  (avancer))
