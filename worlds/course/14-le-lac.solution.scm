(repeter 9
  (si (peut-avancer?)
      (avancer)
      (tourner-droite)))
