## Les mondes dessinés

kind-legend-entry = un signe suivi de son objet, comme (p pomme)
sketch-uneven = Les lignes du dessin n'ont pas toutes le même nombre de cases : { $expected } pour la première, { $found } pour la ligne { $row }.
    .help = Écris un point pour chaque case vide.
sketch-unknown-sign = Le signe « { $sign } », à la ligne { $row } du dessin, n'est pas dans la légende.
    .help = Ajoute-le à la légende avec son objet, par exemple ({ $sign } pomme).
sketch-sign-taken = Le signe « { $sign } » veut déjà dire autre chose dans ce dessin.
    .help = Choisis une autre lettre dans la légende.
sketch-two-turtles = Il y a une deuxième tortue à la ligne { $row } du dessin.
    .help = Garde un seul des signes > v < ^.
sketch-no-turtle = Il manque la tortue dans ce dessin.
    .help = Place-la avec un des signes > v < ^.
