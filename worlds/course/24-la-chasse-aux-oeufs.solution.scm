(apprendre chercher
  (tourner-gauche)
  (repeter 2 (avancer))
  (prendre oeuf)
  (revenir 3))

(tant-que (peut-avancer?)
  (avancer)
  (si (peut-aller? gauche) (chercher)))
