advice = Conseil :

## La ligne de commande. Élèves et enseignants lisent ces messages : ils ne disent ni tu ni vous.

usage-unknown-command = Je ne connais pas la commande « { $word } ».
    .help = « bambin aide » donne toutes les commandes.
usage-near-command = Je ne connais pas la commande « { $word } ».
    .help = C'est peut-être « bambin { $near } ».
usage-file-alone = Je ne sais pas quoi faire du fichier « { $word } ».
    .help = Il manque une commande, comme dans « bambin { $command } { $word } ».
usage-unknown-option = « { $call } » n'a pas d'option « { $argument } ».
    .help = « { $call } --help » donne ses options.
usage-near-option = « { $call } » n'a pas d'option « { $argument } ».
    .help = C'est peut-être « --{ $near } ».
usage-extra = « { $argument } » est en trop.
    .help = Un nom de fichier qui contient des espaces s'écrit entre guillemets.
usage-extra-file = « { $argument } » est un fichier de trop.
    .help = « { $call } --help » montre comment faire.
usage-extra-copies = « { $argument } » est un fichier de trop.
    .help = Rangez tous les travaux dans un seul dossier ou un seul .zip, et donnez son nom après celui du cours.
usage-missing = Il manque { $argument } après « { $call } ».
    .help = « { $call } --help » montre comment faire.
usage-no-value = Il manque une valeur pour « { $argument } ».
    .help = « { $call } --help » montre comment faire.
usage-bad-value = « { $value } » ne convient pas pour « { $argument } ».
    .help = { $meaning }.
usage-takes-no-value = « { $argument } » ne prend pas de valeur.
    .help = Il faut enlever « { $value } ».
usage-conflict = « { $argument } » ne va pas avec « { $other } ».
    .help = Il faut choisir l'un des deux.
usage-unclear = Je ne comprends pas cette commande.
    .help = « { $call } --help » montre comment faire.

## Les fichiers

cli-file-not-found = Je ne trouve pas le fichier « { $file } ».
    .help = Son nom et le dossier de travail sont à vérifier.
file-near = Je ne trouve pas le fichier « { $file } ».
    .help = C'est peut-être « { $near } ».
cli-file-not-read = Je ne peux pas lire « { $file } » : { $cause }.
cli-file-not-written = Je ne peux pas écrire « { $file } » : { $cause }.
cli-file-too-large = Le fichier « { $file } » est trop gros : il dépasse { $limit } octets.
    .help = Si c'est bien le bon fichier, il faut le couper en plusieurs morceaux.
file-is-input = Écrire « { $file } » effacerait un fichier qui m'est donné à lire.
    .help = Il faut choisir un autre nom.
file-held-open = Un autre programme garde « { $file } » ouvert : je ne peux pas le remplacer.
    .help = Il faut fermer ce fichier, puis recommencer.
file-kept = Le fichier « { $file } » existait déjà : je l'ai gardé sous le nom « { $copy } ».
# Entre dans le nom d'un fichier gardé : notes.ancien-1.csv
kept-name = ancien
too-large-to-write = Je n'écris pas « { $file } » : il dépasserait { $limit } octets, et je ne pourrais pas le relire.
    .help = Coupe ton monde ou ton programme en plusieurs morceaux.
cli-output-failed = Je n'arrive plus à afficher : { $cause }.
cause-no-folder = son dossier n'existe pas
cause-denied = l'accès est refusé
cause-folder = c'est un dossier
cause-special = ce n'est pas un fichier ordinaire
cause-full = il n'y a plus de place
cause-busy = un autre Bambin écrit dans ce dossier
cause-held-open = un autre programme le garde ouvert, et il faut d'abord le fermer
cause-input = il m'a été donné à lire
cause-too-large = il dépasserait { $limit } octets
cause-name = ce nom ne convient pas

## Ce que contiennent les fichiers

gvr-misnamed = « { $file } » contient un programme de Guido van Robot, mais son nom ne le dit pas.
    .help = Enregistre-le sous un nom qui finit par .gvr.
gvr-without-world = Ce programme a été lancé dans un monde vide.
    .help = Donne-lui le sien, par exemple : bambin run { $file } --world { $world }
program-in-other-language = « { $file } » est un programme en Python ou en Java, que Bambin ne sait pas lire.
    .help = De RUR-PLE et de Karel, Bambin ne lit que les mondes. Réécris le programme en Bambin (.scm) ou en Guido van Robot (.gvr).
world-is-no-program = « { $file } » est un monde, pas un programme.
    .help = Écris « --world { $file } » pour y placer la tortue.
automata-are-no-program = « { $file } » contient des automates, pas un programme.
    .help = Charge-les dans un programme avec (charger-automates "{ $file }").
not-a-world = « { $file } » n'est pas un monde.
    .help = Un monde est un fichier .wld, .w ou .scm.
world-extension = Je ne sais pas écrire un monde dans « { $file } ».
    .help = Termine son nom par .wld, .scm ou .svg.
picture-extension = « { $file } » n'est pas un nom d'image.
    .help = Écris un nom en .svg après --svg, par exemple « trajet.svg ».
world-too-wide = Le monde « { $file } » est trop grand : un côté dépasse { $limit } cases.
    .help = Augmente --max-world-side.
world-too-walled = Le monde « { $file } » a plus de { $limit } murs.
    .help = Augmente --max-walls.
convert-extension = « { $file } » ne se convertit qu'en .{ $extension }.
    .help = Essaie « { $better } ».
lint-extension = Je ne sais pas relire « { $file } ».
    .help = Donne-moi un fichier .scm, .gvr, .wld, .w ou .gal.
lint-verdict = { $file } : { $errors ->
        [0] aucune erreur
        [1] 1 erreur
       *[other] { $errors } erreurs
    }{ $warnings ->
        [0] {""}
        [1] , 1 avertissement
       *[other] , { $warnings } avertissements
    }.

## Les limites

memory-cap = Ton programme demande trop de mémoire, et Bambin doit s'arrêter.
    .help = Vérifie qu'une liste, un texte ou un nombre ne grandit pas sans fin.
