(tant-que oui (avancer))
