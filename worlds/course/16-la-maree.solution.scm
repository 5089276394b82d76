(tant-que (peut-avancer?)
  (avancer))
