## Les programmes de Guido van Robot

gvr-unknown = Je ne connais pas le mot « { $word } ».
    .help = Si c'est un nouveau mot, explique-le plus haut avec « define { $word }: ».
gvr-misspelt = Je ne connais pas le mot « { $word } ».
    .help = Voulais-tu écrire « { $nearest } » ?
gvr-no-right-turn = Je ne connais pas le mot « { $word } » : Guido ne sait tourner qu'à gauche.
    .help = Écris plus haut « define { $word }: », puis trois fois « turnleft » en dessous.
gvr-test-alone = « { $word } » est une question, pas une action.
    .help = Pose-la dans un « if » ou un « while », comme ceci : if { $word }:
gvr-misspelt-test = Je ne connais pas la question « { $word } ».
    .help = Voulais-tu écrire « { $nearest } » ?
gvr-unknown-test = Je ne connais pas la question « { $word } ».
    .help = Pose une seule question, comme front_is_clear, next_to_a_beeper ou facing_north.
gvr-defined-later = Tu utilises « { $word } » avant de l'avoir expliqué.
    .help = Remonte « define { $word }: » et son bloc au-dessus de cette ligne.
gvr-defined-twice = Tu as déjà expliqué « { $word } » : cette définition remplace l'autre.
    .help = Si tu veux garder les deux, change l'un des noms.
gvr-bad-name = « { $word } » ne peut pas servir de nom.
    .help = Écris-le avec des lettres, des chiffres et des « _ », comme ceci : { $example }
gvr-bad-count = Je ne peux pas répéter « { $word } » fois.
    .help = Écris un nombre entier à partir de 0, comme ceci : { $example }
gvr-head-unfinished = Il manque quelque chose après « { $word } ».
    .help = Suis ce modèle : { $example }
gvr-head-too-long = « { $word } » est en trop dans cette ligne.
    .label = en trop
    .help = Suis ce modèle : { $example }
gvr-colon-missing = Il manque les deux-points à la fin de cette ligne « { $word } ».
    .help = Ajoute « : » au bout de la ligne.
gvr-stray-colon = Ces deux-points n'ouvrent aucun bloc.
    .help = Enlève-les : ils ne servent qu'avec define, do, while, if, elif et else.
gvr-block-inside-line = « { $word } » doit commencer sa ligne.
    .help = Va à la ligne juste avant « { $word } ».
gvr-empty-block = Il n'y a rien à faire sous ce « { $word } ».
    .help = Décale vers la droite, avec des espaces, les lignes qui en font partie.
gvr-else-alone = Ce « { $word } » ne suit pas un « if ».
    .help = Aligne-le sous son « if », et garde le « else » pour la fin.
gvr-else-unaligned = Ce « { $word } » n'est aligné sur aucun « if » : je le rattache à celui de la ligne { $line }.
    .help = Aligne-le sous le « if » auquel il répond.
gvr-cheat-ignored = « { $word } { $order } » ne fait rien ici.
    .help = Enlève-le : je ne connais que « { $word } makebeeper », qui ajoute une sonnette dans le sac.
gvr-stray-indent = Cette ligne est décalée, mais celle du dessus n'ouvre pas de bloc.
    .help = Aligne-la sur la ligne du dessus.
gvr-misaligned = Cette ligne n'est alignée sur aucun bloc ouvert plus haut.
    .help = Mets devant elle autant d'espaces que devant les autres lignes de son bloc.
gvr-tabs-and-spaces = Ce programme mélange tabulations et espaces : je compte une tabulation { $width ->
        [1] pour un seul caractère
       *[other] tous les { $width } caractères
    }.
    .help = Pour éviter les surprises, décale toutes les lignes avec des espaces.
gvr-too-deep = Il y a plus de { $most } blocs les uns dans les autres.
    .help = Donne un nom aux blocs de l'intérieur avec « define ».
gvr-too-long = Ce programme a plus de { $most } mots.
    .help = Raccourcis-le avec « do » et « define ».
