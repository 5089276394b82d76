## Ce que le monde refuse

bump-edge = Aïe ! La tortue est au bord du monde : elle ne peut pas aller plus loin.
    .help = { $advice }
bump-wall = Aïe ! La tortue se cogne contre un mur.
    .help = { $advice }
bump-object = Aïe ! La route de la tortue est barrée par : { $object }.
    .help = { $advice }
bump-someone = Aïe ! Quelqu'un barre la route de la tortue.
    .help = { $advice }
bump-behind = Aïe ! La tortue se cogne en reculant.
    .help = { $advice }
nothing-to-take = Il n'y a pas d'objet « { $object } » sur la case ({ $x }, { $y }).
    .help = { $advice }
not-in-bag = Tu n'as pas d'objet « { $object } » dans ton sac.
    .help = { $advice }
nothing-to-undo = La tortue ne peut pas revenir : elle est à son départ.
    .help = Fais-la d'abord avancer ou tourner.
too-little-to-undo = La tortue ne peut pas revenir aussi loin.
    .help = Écris au plus ({"revenir"} { $remembered }), ou bien {"(revenir-au-depart)"}.
outside = La case ({ $x }, { $y }) est en dehors du monde.
    .help = { $advice }
empty-side = Un monde a besoin d'au moins une case de chaque côté.
side-too-long = Ce monde est trop grand : un côté ne peut pas dépasser { $limit } cases.
    .help = Choisis une taille plus petite, ou non pour un côté sans fin.
too-many-walls = Un monde ne peut pas avoir plus de { $limit } murs.
too-many-objects = On ne peut pas ajouter plus de { $limit } objets d'un coup.
refused = Ce n'est pas possible dans ce monde.
advice-wall = Vérifie d'abord que la voie est libre : {"(si (peut-avancer?) (avancer))"}
advice-behind = Vérifie d'abord derrière elle : {"(si (peut-aller? derriere) (reculer))"}
advice-look = Regarde le monde avec {"(decrire)"}.
advice-cell-empty = Cette case est vide. Vérifie d'abord avec ({"objet-ici?"} { $object }).
advice-cell-holds = Sur cette case, il y a : { $objects }.
advice-bag-empty = Ton sac est vide. Remplis-le d'abord avec ({"prendre"} { $object }).
advice-bag-holds = Dans ton sac, il y a : { $objects }.
advice-bounds = Ici, x va de { $first } à { $x }, et y va de { $first } à { $y }.
advice-gvr-wall = Vérifie d'abord avec le test front_is_clear (voie_frontale_libre).
advice-gvr-take = Vérifie d'abord avec le test next_to_a_beeper (proche_d_une_balise).
advice-gvr-put = Vérifie d'abord avec le test any_beepers_in_beeper_bag (au_moins_une_balise_dans_le_sac).

## Dessiner et demander

kind-colour = une couleur : rouge, orange, jaune, vert, bleu, violet, rose, marron, gris, noir ou blanc
not-neighbours = Un trait relie deux cases qui se touchent.
    .help = Pour un long trait, trace-le case par case.
no-answer = Le programme pose une question, mais il n'y a plus de réponse à lui donner.
    .help = Chaque {"(demander)"} attend sa propre réponse. Pour te resservir d'une réponse, garde-la : {"(variable n (demander))"}.
