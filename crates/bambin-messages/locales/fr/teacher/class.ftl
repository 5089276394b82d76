## Les copies

archive-damaged = « { $file } » n'est pas une archive .zip complète.
    .help = Son téléchargement a peut-être été interrompu : il faut la récupérer de nouveau.
archive-empty = L'archive « { $file } » est vide.
archive-too-large = L'archive « { $file } » dépasse { $limit } Mio, telle quelle ou une fois décompressée.
    .help = Il faut la décompresser, puis noter le dossier obtenu.
archive-too-many = L'archive « { $file } » contient plus de { $limit } fichiers.
    .help = Il faut la décompresser, et n'en garder que les programmes.
copies-too-large = Ce dossier contient plus de { $entries } fichiers, ou plus de { $limit } Mio de programmes.
    .help = Vérifie que c'est bien celui des copies, ou note les classes une par une.
copies-unknown-ids = { $count ->
        [one] Un de ses programmes n'est
       *[other] { $count } de ses programmes ne sont
    } pas pour un exercice de ce cours : { $ids }.
copies-same-name = { $count } élèves s'appellent « { $name } » : leur numéro dans Moodle les distingue.
copies-signed-twice = Plusieurs fichiers sont signés « { $name } » : { $files }. Ils comptent pour un seul élève. Si ce sont des homonymes, il faut changer le nom écrit dans l'un d'eux.

## Le rapport de la classe

# Sépare les unités des décimales : 12,5.
class-decimal-sign = ,
class-summary = { $pupils ->
        [0] Aucun élève n'a été trouvé dans ces copies.
       *[other] { $pupils } { $pupils ->
            [one] élève
           *[other] élèves
        }, { $exercises } { $exercises ->
            [one] exercice
           *[other] exercices
        }. Moyenne : { $mean } sur 20.
    }
class-set-aside = { $count ->
        [one] 1 fichier a été laissé
       *[other] { $count } fichiers ont été laissés
    } de côté : le rapport dit pourquoi.
class-unseen = { $count ->
        [one] 1 programme réussi échoue
       *[other] { $count } programmes réussis échouent
    } dans un monde inédit.
class-alike = { $count ->
        [one] 1 programme a été rendu
       *[other] { $count } programmes ont été rendus
    } à l'identique par plusieurs élèves.
class-legend = ✓ réussi · de 0 à 1 : la part des buts atteints · un point : rien n'a été rendu · * échoue dans un monde inédit · = même texte qu'un autre élève · ? non noté · ! un fichier a été laissé de côté
class-heading-ungraded = Les programmes non notés, qui comptent 0 pour l'instant
class-heading-unseen = Appris par cœur ? Ces programmes échouent dans un monde inédit
class-heading-alike = Copiés ? Ces élèves ont rendu le même texte
class-unseen-world = monde { $seed }, à rejouer avec « bambin check » et « --seed { $seed } »
class-tally = { $handed ->
        [0] aucun programme rendu
       *[other] réussi par { $passed } sur { $handed }
    }
column-pupil = Élève
column-mark = Note sur 20

## La page rendue à un élève

pupil-mark = Ta note : { $mark } sur 20. Exercices réussis : { $passed } sur { $count }.
pupil-not-final = Un de tes programmes n'a pas pu être noté, et tu n'y es pour rien : cette note peut encore monter.
pupil-programs = Tes programmes
pupil-missing = Les exercices que tu n'as pas rendus
pupil-score = { $score } sur 1
pupil-best-of = Tu as rendu { $attempts } versions : c'est la meilleure qui compte.

## Les fiches

sheet-name = Nom :
sheet-worlds = Le monde change : ton programme doit réussir dans les { $worlds } mondes.
sheet-starter = Pour commencer
sheet-program = Ton programme
