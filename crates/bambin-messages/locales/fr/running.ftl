## Les mots inconnus

unknown-word = Je ne connais pas le mot « { $word } ».
    .label = mot inconnu
    .help = Vérifie comment il s'écrit : {"(aide)"} donne les mots que tu peux utiliser.
empty-slot = Il manque quelque chose ici.
    .label = à compléter
    .help = Remplis la place vide. Dans le texte, ce sont les trois points.
unknown-variable = La variable « { $word } » n'existe pas encore.
    .label = variable inconnue
    .help = Crée-la d'abord avec ({"variable"} { $word } 0).
used-too-early = « { $word } » sert ici avant d'avoir reçu sa valeur.
    .help = Définis-le plus haut. Pour changer une variable qui existe déjà, utilise « {"mettre"} ».

## Les mots refusés

forbidden-word = Le mot « { $word } » n'est pas permis ici.
    .label = mot interdit
    .help = Trouve un autre moyen : {"(aide)"} donne les mots que tu peux utiliser.
forbidden-building = Le mot « { $word } » est réservé à celui qui construit le monde.
    .label = mot interdit
    .help = C'est à la tortue de faire le travail : {"(aide)"} donne ses mots.
forbidden-files = Le mot « { $word } » touche aux fichiers, et ce n'est pas permis ici.
    .label = mot interdit
    .help = Enlève cet ordre, et écris tout ton programme au même endroit.
no-file-ports = « { $word } » ouvre un fichier, et ce programme n'en a pas le droit.
    .help = Dans un terminal, ajoute l'option --files et le dossier permis : bambin run programme.scm --files .
no-input = « { $word } » attend du texte, mais ce programme n'a rien à lire ici.
    .help = Lance-le avec bambin run, ou lis dans un texte avec ({"open-input-string"} "…").
no-transcripts = « { $word } » n'existe pas dans Bambin.
    .terminal-help = Pour garder ce que le programme écrit : bambin run programme.scm > sortie.txt
unknown-feature = Bambin n'a pas la bibliothèque « { $feature } ». Le programme continue sans elle.
    .help = Si elle vient de SLIB, installe SLIB et mets son dossier dans la variable SCHEME_LIBRARY_PATH.
unknown-module = Bambin n'a pas la bibliothèque « { $feature } ». Le programme continue sans elle.
    .help = Si le programme a besoin de ses mots, définis-les dans un fichier et charge-le avec load.
hidden-by-case = Pour Bambin, « { $word } » et « { $local } » sont le même nom : les majuscules ne comptent pas.
    .help = Donne un autre nom à l'un des deux.
word-not-exported = Le module de « { $file } » définit « { $word } », mais ne l'exporte pas.
    .help = Ajoute ce nom à ceux que le module exporte.
module-exports-two-cases = Ce module exporte « { $word } » et le même nom en minuscules, que Bambin confondrait.
    .help = Donne un autre nom à l'un des deux.
module-shares-name = Le module de « { $file } » exporte aussi « { $word } ». Cet import le remplace.
    .help = Donne un autre nom à l'un des deux.
unknown-word-of-feature = Je ne connais pas le mot « { $word } ». Il vient peut-être de la bibliothèque « { $feature } », que Bambin n'a pas.
    .label = mot inconnu
    .help = Vérifie comment il s'écrit, définis-le toi-même, ou charge-le avec load.
library-unsupported = Les bibliothèques de Bambin n'ont pas { $what }.
    .help = Écris cette partie autrement.
value-refused = « { $word } » ne peut rien faire de { $found }.
    .help = Regarde dans le manuel de sa bibliothèque ce qu'il attend.
values-miscounted = « { $word } » ne reçoit pas le bon nombre de valeurs.
    .help = Regarde dans le manuel de sa bibliothèque ce qu'il attend.
program-warning = Le programme prévient : { $text }
foreign-language = Bambin ne connaît pas « { $line } » : il lit ce fichier comme du Scheme R5RS.
    .help = Enlève cette ligne, ou écris #lang r5rs.
file-name-escape = Je ne trouve pas ce fichier. Dans un texte, \t est une tabulation et \n un retour à la ligne.
    .help = Sépare les dossiers avec / : "{ $meant }"
port-would-replace = Le fichier « { $file } » existe déjà, et ce programme ne l'a pas créé : il ne peut pas le remplacer.
    .help = Choisis un autre nom, ou supprime d'abord ce fichier.
too-many-files = Un programme ne peut pas créer plus de { $limit } fichiers.
    .help = Regroupe ce que tu écris dans moins de fichiers.
port-closed = Ce port est fermé : on ne peut plus y lire ni y écrire.
    .help = Ferme-le seulement quand tu as fini, ou ouvre-le de nouveau.
format-count = Le modèle de « format » n'a pas autant de ~a, de ~s et de ~d qu'il y a de valeurs.
    .help = Donne une valeur pour chacun : ({"format"} #f "~a et ~a" 1 2)
format-directive = « format » ne connaît pas « ~{ $directive } ».
    .help = Utilise ~a, ~s ou ~d pour une valeur, ~% pour aller à la ligne et ~~ pour le signe ~. La bibliothèque du même nom a les autres.
assertion-failed = La condition de « assert » est fausse.
    .help = Regarde les valeurs de ses variables avec ecrire, juste avant.
record-expected = J'attends ici un enregistrement « { $name } », mais j'ai reçu { $found }.
    .help = Fabrique-le avec le constructeur de « { $name } ».
require-file = « require » ne charge pas de fichier.
    .help = Utilise ({"load"} "fichier.scm").
unsupported-complex = « { $word } » n'existe pas dans Bambin, qui n'a pas de nombres complexes.
    .help = Range les deux parties dans une liste.

## Les parenthèses oubliées ou en trop

bare-word = « { $word } » tout seul ne fait rien.
    .label = il manque les parenthèses
    .help = Mets-le entre parenthèses : { $usage }
condition-not-called = Sans parenthèses, « { $word } » ne pose pas sa question.
    .label = il manque les parenthèses
    .help = Mets-le entre parenthèses : ({ $word })
condition-without-answer = Ici, il faut une question, mais { $word } ne répond ni oui ni non.
    .help = Utilise une condition comme {"(peut-avancer?)"}.
double-brackets = Il y a des parenthèses en trop autour de ces actions.
    .label = deux parenthèses se suivent
    .help = Enlève celles de l'extérieur, ou ajoute « {"faire"} » : {"(faire (avancer) (avancer))"}
side-as-procedure = « { $found } » est un côté, pas une action.
    .help = Pour tourner, écris ({ $turn }).
number-as-procedure = Après une parenthèse ouvrante, il faut un mot, et { $found } est un nombre.
    .help = Le mot vient en premier, comme dans ({"+"} { $found } 1) ou ({"repeter"} { $found } {"(avancer)"}).
nothing-as-procedure = Ici, il faut une action, mais je n'ai reçu aucune valeur.
    .help = Entre parenthèses, une action se fait tout de suite. Pour la garder pour plus tard, écris son nom seul : {"avancer"}, et non {"(avancer)"}.
not-a-procedure = { $found } n'est pas une action : je ne peux pas l'exécuter.
    .help = Enlève les parenthèses autour, ou mets une action juste après la parenthèse ouvrante.

## Le nombre de valeurs

takes-any = prend autant de valeurs que tu veux
takes-exactly =
    { $least ->
        [0] ne prend aucune valeur
        [one] prend une valeur
       *[other] prend { $least } valeurs
    }
takes-at-least =
    { $least ->
        [one] prend au moins une valeur
       *[other] prend au moins { $least } valeurs
    }
takes-between =
    { $most ->
        [one] prend au plus une valeur
       *[other] prend de { $least } à { $most } valeurs
    }
given-values =
    { $given ->
        [0] tu ne lui en donnes aucune
        [one] tu lui en donnes une
       *[other] tu lui en donnes { $given }
    }
wrong-count = « { $word } » { $takes }, mais { given-values }.
    .help = Écris-le ainsi : { $usage }
wrong-count-on-sheet = Sur une feuille, « { $word } » { $takes }, mais { given-values }.
    .help = Écris-le ainsi : { $usage }. Par exemple : { $example }
wrong-count-own = « { $word } » { $takes }, mais { given-values }.
    .help = Donne-lui une valeur pour chaque paramètre de sa définition.
wrong-count-unnamed = La procédure appelée ici { $takes }, mais { given-values }.
    .help = Donne-lui une valeur pour chaque paramètre de sa définition.

## Les valeurs qui ne conviennent pas

wrong-type = « { $word } » attend { $expected }, mais tu lui donnes { $found }.
    .help = Remplace cette valeur par { $expected }.
wrong-type-procedure = « { $word } » attend { $expected }, mais tu lui donnes un mot qui n'a pas été exécuté.
    .help = Mets ce mot entre parenthèses pour avoir sa réponse, ou une apostrophe devant pour avoir son nom.
value-mismatch = Ici, il faut { $expected }, et non { $found }.
    .help = Remplace cette valeur par { $expected }.
value-cannot-enter = La valeur { $found } ne peut pas entrer dans le programme.
nearly-equal = « { $word } » répond non, car il voit une différence entre { $left } et { $right }.
    .help = Pour que ces deux valeurs soient pareilles, compare-les avec « {"égal?"} ».
nearly-equal-order = « { $word } » voit une différence entre { $left } et { $right }, alors que ces nombres sont presque égaux.
    .help = Les calculs à virgule font de toutes petites erreurs. Arrondis le résultat avant de le comparer : {"(arrondi x 6)"}
parameter-changed-in-vain = « { $word } » ne change qu'à l'intérieur de ce mot, où rien ne s'en sert. La variable que tu donnes au mot ne change pas.
    .help = Termine le mot par ({"renvoyer"} { $word }) et garde son résultat avec « {"mettre"} », ou change la variable du dehors sous son propre nom.
variable-only-hides = Ici, « variable » crée une autre variable « { $word } », dont rien ne se sert. La première ne change pas.
    .help = Pour changer la première, écris ({"mettre"} { $word } …).
bad-count = On ne peut pas répéter { $found } fois.
    .help = Donne un nombre entier, à partir de 0 : {"(repeter 3 (avancer))"}
count-without-value = Il manque le nombre de fois : ce qui suit « repeter » ne donne aucune valeur.
    .help = Écris un nombre, comme dans {"(repeter 3 (avancer))"}. Si un de tes mots le calcule, il doit le renvoyer, pas l'écrire.
bad-limit = { $word } vaut { $found }, et ce n'est pas la taille d'un monde.
    .help = Donne-lui un nombre entier à partir de 1, ou non pour un monde ouvert.
out-of-range = « { $word } » ne trouve pas la place numéro { $found }.
    .help =
        { $length ->
            [0] Il n'y a aucune place : vérifie d'abord que ce n'est pas vide.
           *[other] Les places vont de 0 à { $last }.
        }
division-by-zero = On ne peut pas diviser par zéro.
    .help = Vérifie le diviseur avec un « {"si"} » avant de diviser.
no-real-result = « { $word } » n'a pas de résultat réel pour { $found }.
    .help = Bambin n'a pas de nombres complexes : vérifie le nombre avant le calcul.
port-expected = « { $word } » ne sait pas quoi faire de { $found }.
    .help = Pour écrire plusieurs choses à la suite, utilise « {"ecrire"} ».
program-error = Le programme signale une erreur : { $text }
kind-number = un nombre
kind-finite = un nombre fini
kind-integer = un nombre entier
kind-integer-between = un nombre entier de { $least } à { $most }
kind-natural = un nombre entier à partir de 0
kind-positive = un nombre entier à partir de 1
kind-radix = une base de 2 à 36
kind-boolean = oui ou non
kind-text = un texte entre guillemets
kind-character = un caractère
kind-character-code = le numéro d'un caractère
kind-symbol = un symbole
kind-procedure = une procédure
kind-pair = une paire ou une liste non vide
kind-list = une liste
kind-longer-list = une liste plus longue ou plus profonde
kind-association-list = une liste de paires
kind-port = un port
kind-input-port = un port de lecture
kind-string-port = un port ouvert par open-output-string
kind-destination = #f, #t, un port ou un texte
kind-vector = un vecteur
kind-object = le nom d'un objet
kind-direction = nord, est, sud ou ouest
kind-side = devant, derriere, gauche ou droite
kind-position = une case, comme '(2 3)
kind-coordinates = 'plateau, 'rues ou 'feuille

## Les fichiers d'un programme

world-has-procedures = De « { $file } », je ne prends que le monde. Ce qu'il fait à chaque tic, Pop ou Wizz est laissé de côté.
    .help = Pour le garder aussi, lance ce fichier comme un programme, ou lis-le avec « {"load"} ».
no-files = Ici, un programme ne peut pas ouvrir le fichier « { $file } ».
    .help = Écris tout ton programme au même endroit.
file-denied = Tu n'as pas le droit d'utiliser le fichier « { $file } ».
    .help = Choisis un fichier ordinaire, dans le dossier où tu travailles.
file-not-found = Je ne trouve pas le fichier « { $file } ».
    .help = Vérifie son nom, et range-le dans le même dossier que ton programme.
file-not-read = Je n'arrive pas à lire le fichier « { $file } » : { $cause }
file-not-written = Je n'arrive pas à écrire le fichier « { $file } » : { $cause }
    .help = Vérifie que son dossier existe.
unknown-world-extension = Je ne sais pas enregistrer un monde sous le nom « { $file } ».
    .help = Termine le nom par .scm ou par .wld.
would-overwrite-program = Le fichier « { $file } » contient un programme, et je ne veux pas l'effacer.
    .help = Choisis un autre nom pour ton monde.
file-not-replaced = Je ne veux pas remplacer le fichier « { $file } » : { $cause }.
    .help = Choisis un autre nom pour ton monde.
load-too-deep = Le fichier « { $file } » semble se charger lui-même sans fin.
    .help = Enlève l'ordre qui le charge une deuxième fois.
output-failed = Je n'arrive plus à afficher ce que le programme écrit : { $cause }

## Les limites

action-limit = Ton programme semble ne jamais s'arrêter : la tortue a déjà fait { $limit } actions.
    .label = il en était ici
    .help = Vérifie que la condition de ta boucle finit par devenir fausse.
time-limit = Ton programme semble ne jamais s'arrêter : il calcule depuis trop longtemps.
    .label = il en était ici
    .help = Vérifie que ta boucle change quelque chose à chaque tour, et qu'elle peut finir.
indivisible-limit = Ce calcul est trop long pour être fait d'un seul coup.
    .label = il en était ici
    .help = Prends des nombres ou des listes plus petits, ou fais le travail petit à petit, dans une boucle.
not-a-definition = Pendant que le programme tourne, tu ne peux changer que ses mots et ses variables.
    .label = ceci n'est pas une définition
    .help = Mets ces actions dans un mot, avec apprendre, ou relance le programme.
changed-actions = Pendant que le programme tourne, tu ne peux ni ajouter, ni déplacer, ni enlever une de ses actions.
    .label = les actions changent ici
    .help = Mets ces actions dans un mot, avec apprendre, ou relance le programme.
computed-definition = Cette valeur ne peut pas être calculée pendant que le programme tourne.
    .label = il faudrait l'exécuter
    .help = Écris la valeur elle-même, ou relance le programme.
redefined-syntax = Le programme a été préparé avec l'ancien sens de { $word }, qui ne peut plus changer.
    .label = le nouveau sens est ici
    .help = Relance le programme, ou choisis un autre nom.
timeout = La correction a pris trop de temps : elle s'est arrêtée sans donner de note.
depth-limit = Ton programme semble ne jamais s'arrêter : plus de { $limit } appels attendent de finir.
    .label = il en était ici
    .help = Un mot qui s'appelle lui-même a besoin d'un « {"si"} » pour s'arrêter.
data-too-deep = Cette comparaison semble ne jamais s'arrêter : les valeurs s'emboîtent trop.
    .help = Vérifie qu'un vecteur ne se contient pas lui-même.
memory-limit = Ton programme demande trop de mémoire. Peut-être qu'il ne s'arrête jamais ?
    .label = il en était ici
    .help = Vérifie qu'une liste, un texte ou un nombre ne grandit pas sans fin.
output-limit = Ton programme semble ne jamais s'arrêter : il a déjà trop écrit.
    .label = il en était ici
    .help = Vérifie que la boucle qui écrit peut finir.
interrupted = Le programme a été interrompu.
    .label = il en était ici
internal = Bambin a rencontré un problème, et ce n'est pas de ta faute.
    .help = Montre ce programme à un adulte, pour qu'il le signale aux auteurs de Bambin.

## Dans le moteur Steel d'une application

steel-failed = Une fonction de l'application a échoué : { $cause }
engine-busy = Un autre fil d'exécution compile un programme Bambin dans ce moteur.
other-engine = Cette tortue n'a pas été installée dans ce moteur, ou il lui manque la bibliothèque de Steel.
macro-in-script = Un script Steel ne peut pas redéfinir « { $word } ».
    .help = Choisis un autre nom, ou lance ce programme avec Turtle::run.
local-in-script = Dans un script Steel, « { $word } » est ici un nom local, qui ne peut pas remplacer le nom global.
    .help = Choisis un autre nom, ou lance ce programme avec Turtle::run.
outdated-in-script = « { $word } » se sert de « { $name } », qu'un autre script Steel a recréé depuis.
    .help = Apprends de nouveau « { $word } », ou change « { $name } » avec mettre.
variable-in-macro = Dans un script Steel, une macro ne peut pas créer sa propre variable locale « { $name } » avec un mot de Bambin.
    .help = Utilise {"define"} ou {"let"} dans la macro, ou lance ce programme avec Turtle::run.
world-in-script = Un script Steel ne peut pas remettre un ancien monde dans « monde ».
    .help = Lance ce programme avec Turtle::run.
not-the-programs = « { $word } » appartient à l'application : tu ne peux pas le modifier.
value-too-deep = Cette valeur se contient elle-même, ou s'emboîte trop : elle ne peut pas passer entre le programme et l'application.
no-change-in-place = Ici, une paire ou un texte ne peut pas être modifié.
    .help = Construis une nouvelle valeur, par exemple avec cons ou string-append.
