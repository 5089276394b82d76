(cours
  (format 1)
  (titre "Sixième, été" "Year 7, summer")
  (vue blocs)
  (chapitre ("Calculer" "Sums") "1-triple.scm")
  (chapitre "Dessiner" "2-frise.scm" "bambin:01-premier-pas"))
