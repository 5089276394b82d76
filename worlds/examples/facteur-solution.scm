(apprendre aller-au-bout
  (tant-que (peut-avancer?)
    (avancer)))

(apprendre livrer
  (tourner-gauche)
  (aller-au-bout)
  (poser sonnette)
  (repeter 2 (tourner-gauche))
  (aller-au-bout)
  (tourner-gauche))

(tant-que (dans-le-sac? sonnette)
  (avancer)
  (si (peut-aller? gauche) (livrer)))
