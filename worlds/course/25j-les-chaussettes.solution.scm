(variable poules (demander "Combien de poules ?"))
(variable renards (demander "Combien de renards ?"))
(ecrire (+ (* 2 poules) (* 4 renards)))
