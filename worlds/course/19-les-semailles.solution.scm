(tant-que (dans-le-sac? graine)
  (avancer)
  (poser graine))
