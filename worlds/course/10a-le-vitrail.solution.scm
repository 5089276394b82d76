(baisser-crayon noir)
(repeter 4
  (repeter 4
    (repeter 3 (avancer))
    (tourner-droite))
  (tourner-droite))
