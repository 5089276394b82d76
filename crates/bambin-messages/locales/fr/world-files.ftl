## Lire un monde

faults-unlisted = Il y a encore { $count ->
        [one] un problème
       *[other] { $count } problèmes
    } dans ce fichier.
    .help = Corrige d'abord ceux qui sont montrés, puis recommence.
file-unreadable = Je ne peux pas lire ce fichier.

field-avenue = le numéro de l'avenue
field-street = le numéro de la rue
field-direction = la direction
field-beepers = le nombre de sonnettes
field-colour = la couleur
field-avenues = le nombre d'avenues
field-streets = le nombre de rues
field-length = la longueur du mur
field-wall-place = la place du mur

world-misspelt-keyword = Je ne connais pas le mot « { $word } » dans un monde.
    .help = Voulais-tu écrire « { $nearest } » ?
world-unknown-keyword = Je ne connais pas le mot « { $word } » dans un monde.
    .help = Commence la ligne par un de ces mots : { $keywords }. Pour un commentaire, mets # devant.
world-punctuation = Le signe « { $found } » n'a pas sa place dans cette ligne.
    .help = Écris-la sur ce modèle : { $example }
world-extra-field = Cette ligne est trop longue : « { $found } » est en trop.
    .label = en trop
    .help = Écris une seule instruction par ligne, sur ce modèle : { $example }
world-missing-field = Il manque { $field } dans cette ligne.
    .help = Écris-la sur ce modèle : { $example }
world-not-a-number = J'attends ici { $field }, mais « { $found } » n'est pas un nombre entier.
    .help = Écris un nombre en chiffres, sans virgule, comme 3.
world-number-too-small = { $found } est trop petit pour { $field }.
    .help = Choisis un nombre à partir de { $least }.
world-number-too-large = { $found } est trop grand pour { $field }.
    .help = Ne dépasse pas { $most }.
world-bad-bag = Le sac ne peut pas contenir « { $found } » sonnettes.
    .help = Écris un nombre entier à partir de 0, ou -1 pour un sac sans fond.
world-bad-direction = « { $found } » n'est pas une direction.
    .help = Écris N pour le nord, E pour l'est, S pour le sud ou W pour l'ouest.
world-said-twice = Ce monde a déjà une ligne « { $keyword } ».
    .label = la deuxième
    .help = N'en garde qu'une.
world-line-missing = Il manque la ligne « { $keyword } » dans ce monde.
    .label = dans ce fichier
    .help = Ajoute par exemple : { $example }
world-beepers-replaced = La case ({ $x }, { $y }) a déjà ses sonnettes : leur nombre passe de { $before } à { $count }.
    .help = Les deux nombres ne s'ajoutent pas. Garde une seule ligne, avec le total.
world-outside = La case ({ $x }, { $y }) est hors du monde, qui mesure { $width } sur { $height }.
    .help = Choisis une autre case, ou agrandis le monde.
world-wall-outside = Ce mur atteint la case ({ $x }, { $y }), hors du monde, qui mesure { $width } sur { $height }.
    .help = Déplace ou raccourcis le mur, ou agrandis le monde.
world-too-far = La case ({ $x }, { $y }) est trop loin, même pour un monde ouvert.
    .help = Choisis des nombres plus petits.
world-too-many-walls = Ce monde a plus de { $most } morceaux de mur.
    .help = Vérifie la longueur de tes murs.
world-too-many-beepers = Il y a plus de { $most } sonnettes au même endroit.
    .help = Choisis un nombre plus petit.
world-line-ignored = Cette ligne n'a pas de deux-points : elle est ignorée, comme dans Karel.
    .help = Si c'est un commentaire, commence-la par #.
world-paint-dropped = Un fichier .wld n'a pas de couleurs : la peinture de ce monde n'y sera pas.
    .help = Pour la garder, convertis le monde en .scm.
world-nearest-colour = Bambin n'a pas la couleur « { $found } » : cette case est peinte en { $nearest }.
world-unknown-colour = « { $found } » n'est pas une couleur de Karel : cette case n'est pas peinte.
    .help = Choisis par exemple Red, Green, Blue ou Yellow.
world-wall-parity = ({ $column }, { $row }) n'est pas la place d'un mur : il faut un nombre pair et un nombre impair.
    .help = Le mur à l'est de la case (a, r) s'écrit (2a, 2r-1), et celui du nord (2a-1, 2r).
world-unexpected = Je ne m'attends pas à « { $found } » ici.
    .help = Suis ce modèle : { $example }
world-unfinished = Cette instruction s'arrête trop tôt.
    .label = il manque la suite
    .help = Suis ce modèle : { $example }

world-foreign = Ce fichier n'est pas un monde de Guido van Robot, de RUR-PLE ou de Karel.
    .help = Un tel monde contient une ligne comme « Robot 1 1 E 0 ». Le nom d'un monde écrit en Bambin finit par .scm.

## Écrire un monde

world-would-lose = Un fichier .wld ne peut pas contenir ce monde : il perdrait { $losses }.
    .help = Enregistre-le dans un fichier .scm, qui garde tout.
lost-both = { $first }, ainsi que { $second }
lost-objects = les objets qui ne sont pas des sonnettes ({ $names })
lost-turtles = ses autres tortues
lost-entities = { $count ->
    [0] les catégories de ses objets ou les traits de sa tortue
    [1] son entité
   *[other] ses { $count } entités
}
lost-drawing = la peinture, les traits et le crayon
lost-tall-pile = les sonnettes d'un tas qui en a plus de { $most }
lost-open-south = son ouverture vers le sud
lost-one-bound = sa limite, car il n'est fermé que d'un côté
lost-to-file-size = ce qui dépasse { $most } octets
