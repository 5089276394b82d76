## Les automates GAL : ce qui empêche de lire le fichier

gal-found = « { $text } »
gal-found-end = la fin du fichier
gal-stray = Le signe { $found } ne veut rien dire dans un automate.
    .help = Enlève-le, ou mets-le dans un commentaire, après //.
gal-unclosed-comment = Ce commentaire n'est jamais fermé.
    .help = Ajoute */ là où il se termine.
gal-unclosed-bracket = Cette parenthèse n'est pas fermée : je trouve { $found } à la place de « ) ».
    .label = ouverte ici
    .help = Ajoute la parenthèse fermante.
gal-unclosed-brace = L'accolade de l'automate « { $name } » n'est jamais fermée.
    .label = ouverte ici
    .help = Ajoute {"}"} après sa dernière transition.
gal-too-deep = Il y a plus de { $limit } parenthèses ou négations les unes dans les autres.
    .help = Découpe cette transition en plusieurs.
gal-expected-automaton = J'attends le nom d'un automate, mais je trouve { $found }.
    .help = Un automate commence ainsi : Garde(Ronde){"{"}
gal-expected-initial = J'attends l'état de départ, entre parenthèses, mais je trouve { $found }.
    .help = Un automate commence ainsi : Garde(Ronde){"{"}
gal-expected-brace = J'attends l'accolade qui ouvre l'automate, mais je trouve { $found }.
    .help = Ajoute {"{"} après l'état de départ.
gal-expected-star = J'attends un état, mais je trouve { $found }.
    .help = Avant ses transitions, écris l'état avec une étoile : * (Ronde):
gal-expected-state = J'attends un état entre parenthèses, mais je trouve { $found }.
    .help = Écris son nom ainsi : (Ronde). Avec (), l'entité disparaît.
gal-expected-condition = J'attends une condition, mais je trouve { $found }.
    .help = Une transition s'écrit ainsi : | Cell(F,V) ? Move :(Ronde)
gal-expected-question = Après la condition, j'attends « ? », mais je trouve { $found }.
    .help = Une transition s'écrit ainsi : | Cell(F,V) ? Move :(Ronde). Entre deux conditions, mets & (et) ou / (ou).
gal-expected-action = J'attends une action, mais je trouve { $found }.
    .help = Écris une action, comme Move, puis l'état d'arrivée, comme :(Ronde).
gal-expected-target = Après l'action, j'attends « : » et l'état d'arrivée, mais je trouve { $found }.
    .help = Termine la transition par un état, comme :(Ronde). Entre deux actions, mets ; (puis) ou / (ou bien).
gal-expected-percent = Après ce nombre, j'attends « % », mais je trouve { $found }.
    .help = Une chance s'écrit avec un nombre entier : 80% Move
gal-expected-argument = J'attends un argument, mais je trouve { $found }.
    .help = Écris une direction, une catégorie ou une touche, comme dans Cell(F,V).
gal-expected-comma = J'attends une virgule ou « ) », mais je trouve { $found }.
    .help = Sépare les arguments par une virgule, comme dans Cell(F,V).
gal-unknown-condition = Je ne connais pas la condition « { $word } ».
    .help = { $near ->
        [none] Choisis parmi True, Key, MyDir, Cell, Closest, GotPower, GotStuff, Got, Struck et Pushed.
       *[other] Voulais-tu écrire « { $near } » ?
    }
gal-unknown-action = Je ne connais pas l'action « { $word } ».
    .help = { $near ->
        [none] Choisis parmi Move, Jump, Turn, Hit, Protect, Pick, Throw, Store, Get, Power, Wait, Kamikaze, Egg, Push, Add, Pop et Wizz.
       *[other] Voulais-tu écrire « { $near } » ?
    }
gal-action-as-condition = « { $word } » est une action, et il faut ici une condition.
    .help = Pour la faire dans tous les cas, écris : True ? { $word }
gal-condition-as-action = « { $word } » est une condition, et il faut ici une action.
    .help = Mets-la avant le « ? », reliée aux autres conditions par &.

## Les automates GAL : ce qui se lit, mais peut surprendre

gal-empty = Ce fichier ne contient aucun automate.
    .help = Écris-en un, par exemple : Toupie(A){"{"} * (A): True ? Turn :(A) {"}"}
more-warnings = À partir d'ici, il y a { $count } autres avertissements.
    .help = Pour les voir tous, donne les automates à « bambin lint », dans un fichier .gal.
gal-automaton-twice = Il y a déjà un automate « { $name } » : seul le dernier compte.
    .help = Donne un autre nom à l'un des deux.
gal-state-twice = L'état « { $name } » est déjà écrit plus haut : ces transitions s'ajoutent aux siennes.
    .help = Regroupe-les, ou donne un autre nom à cet état.
gal-undeclared-state = L'état « { $name } » n'est écrit nulle part : il n'a aucune transition.
    .help = { $near ->
        [none] Ajoute * ({ $name }): et ses transitions.
       *[other] Voulais-tu écrire « { $near } » ?
    }
gal-unreachable-state = Aucun chemin ne mène de l'état de départ à l'état « { $name } ».
    .help = Ajoute une transition qui se termine par :({ $name }), ou enlève cet état.
gal-transition-after-true = Cette transition ne sert jamais : avant elle, une transition True est toujours prise.
    .help = Mets la transition True en dernier.
gal-transition-repeated = Cette transition ne sert jamais : une autre, avant elle, a la même condition.
    .help = Pour choisir au hasard entre deux actions, écris-les ensemble : Move / Wait
gal-transition-after-end = Cette transition ne sert jamais : dans l'état (), l'entité a disparu.
    .help = Donne un nom à cet état.
gal-precedence-not = Ici, la négation ne porte que sur « { $part } ». Les analyseurs du cours l'étendent à toute la suite.
    .help = Pour que tous lisent la même chose, écris ({ $part }).
gal-precedence-and = Ici, « { $part } » est lu en premier. Les analyseurs du cours commencent par le « / » qui suit.
    .help = Pour que tous lisent la même chose, écris ({ $part }).
gal-over-100 = Ces chances font { $total } % en tout : je les ramène à 100 %, en gardant leurs proportions.
    .help = Baisse-les pour que leur somme ne dépasse pas 100.
gal-negative-percentage = Une chance ne peut pas être négative : je lis 0 %.
    .help = Écris un nombre de 0 à 100.
gal-missing-direction = { $word ->
        [none] Il manque une direction à « { $name } »
       *[other] « { $word } » n'est pas une direction pour « { $name } »
    } : je lis « { $instead } ».
    .help = Choisis parmi N, S, E, W, F, B, L et R.
gal-missing-category = { $word ->
        [none] Il manque une catégorie à « { $name } »
       *[other] « { $word } » n'est pas une catégorie pour « { $name } »
    } : je lis « { $instead } ».
    .help = Cell et Closest prennent A, D, G, J, M, O, P, T, V, @ ou _ ; Got et Add prennent Power ou Stuff.
gal-missing-key = Il manque une touche à « { $name } » : n'importe laquelle conviendra.
    .help = Écris une touche, comme Key(a), ou bien Key(_).
gal-unknown-key = Je ne connais pas la touche « { $word } » : elle ne sera jamais enfoncée.
    .help = Choisis une lettre, un chiffre, SPACE, ENTER, FU, FD, FL ou FR.
gal-unused-argument = « { $name } » ne fait rien de l'argument « { $word } ».
    .help = Enlève-le. Si tu voulais une direction, choisis parmi N, S, E, W, F, B, L et R.
gal-west-adversary = Je lis « un adversaire à l'ouest », mais E et O peuvent aussi dire « un obstacle à l'est ».
    .help = Si c'est bien un adversaire à l'ouest, écris { $clear }.
gal-diagonal-turn = On ne peut pas se tourner vers « { $word } » : cette action ne fera rien.
    .help = Choisis parmi N, S, E, W, B, L et R.
gal-unbound = La condition ne donne pas de direction à « { $word } » : « { $name } » prendra sa direction habituelle.
    .help = Utilise la variable dans la condition, comme dans Cell({ $word },V).
gal-too-many-variables = Une transition a au plus { $limit } variables : je lis « _ » à la place de « { $word } ».
    .help = Découpe cette transition en plusieurs.
gal-too-much-stuff = Add ajoute ou enlève au plus { $limit } objets à la fois.
    .help = Écris un nombre de -{ $limit } à { $limit }.
