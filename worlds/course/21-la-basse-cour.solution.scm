(tant-que (peut-avancer?)
  (avancer)
  (si (et (objet-ici? poussin) (dans-le-sac? graine))
      (poser graine)))
