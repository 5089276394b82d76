(tant-que (pas (voir devant 'equipier))
  (se-tourner (plus-proche 'equipier))
  (si (peut-avancer?) (avancer)))
