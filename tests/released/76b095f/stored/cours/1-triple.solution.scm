(variable n (demander "Un nombre ?")) (ecrire "Le triple :" (* 3 n))
