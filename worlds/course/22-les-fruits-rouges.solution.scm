(tant-que (pas (ou (objet-ici? fraise) (objet-ici? cerise)))
  (avancer))
