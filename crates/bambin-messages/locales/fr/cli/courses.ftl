## Un cours, un exercice ou un travail donné à la mauvaise commande

exercise-is-no-program = « { $file } » est un exercice, pas un programme.
    .help = Essaie ton programme avec « bambin check { $file } programme.scm », ou regarde le monde avec « bambin show { $file } ».
course-misplaced = « { $file } » est tout un cours.
    .help = Il se suit avec « bambin learn --course { $file } », et ses mondes se dessinent avec « bambin sheet { $file } --out fiches.html ».
hand-in-misplaced = « { $file } » rassemble tout le travail d'un élève.
    .help = Il se reprend avec « bambin learn --resume { $file } », et se note avec « bambin grade ».
check-hand-in = « { $file } » rassemble tout le travail d'un élève.
    .help = Notez-le avec « bambin grade { $course } { $file } --out notes ».
check-which = « { $file } » ne porte le nom d'aucun exercice de ce cours.
    .help = Donne l'exercice à la place du cours, par exemple « { $example } ».

## Copier un cours

new-unsolved =
    L'exercice est dans { $exercise }.
    Écrivez sa solution dans { $solution }, puis lancez : bambin verify { $exercise }
new-course-done =
    Le cours est dans { $folder }, avec ses solutions. Son fichier cours.scm donne le titre et les chapitres.
    Modifiez-le, puis lancez : bambin verify { $folder }
copy-outside = L'exercice « { $exercise } » charge « { $file } », qui n'est pas dans son dossier.
    .help = Mettez ce fichier à côté de l'exercice, pour qu'ils voyagent ensemble.
copy-twice = Deux fichiers différents seraient copiés sous le nom « { $file } ».
    .help = Renommez l'un des deux.
handout-leftover = Le dossier contient déjà « { $file } », où les élèves pourraient lire une solution.
    .help = Distribuez le cours dans un nouveau dossier, ou rangez ce fichier ailleurs.
handout-withdrawn = Le dossier contient encore « { $file } », qui ne fait pas partie du cours.
    .help = Distribuez le cours dans un nouveau dossier, ou retirez-en ce fichier.
handout-older = Le dossier « { $file } » contient une révision plus récente de ce cours, que je ne remplace pas.
    .help = Partez de la dernière version du cours, ou enregistrez de nouveau un fichier de celle-ci pour qu'elle le devienne.
handout-extension = Un paquet SCORM est une archive .zip, et « { $file } » n'en a pas le nom.
    .help = Essayez « { $better } ».
handout-packed =
    Le paquet { $file } contient la page et { $count ->
        [one] l'exercice
       *[other] les { $count } exercices
    } du cours, sans fichier de solution.
    Dans Moodle, déposez-le tel quel dans une activité « Paquetage SCORM ».
handout-done =
    Le dossier { $folder } contient { $count ->
        [one] l'exercice
       *[other] les { $count } exercices
    } du cours, sans fichier de solution.
    Les élèves le suivent avec : bambin learn --course { $folder }

## Noter un cours et l'imprimer

grade-unseen-alone = « { $file } » est un seul exercice, et --unseen-from ne vaut que pour un cours.
    .help = Donnez le dossier du cours, ou enlevez cette option.
sheet-extension = Les fiches s'écrivent dans une page web, pas dans « { $file } ».
    .help = Essayez « { $better } ». Votre navigateur saura l'imprimer, ou en faire un PDF.
sheet-done = { $count ->
        [one] La fiche est
       *[other] Les { $count } fiches sont
    } dans { $file } : ouvrez ce fichier dans un navigateur pour l'imprimer.

## À qui est un travail

hand-in-folder-taken = Le dossier « { $file } » contient le travail de { $owner } : je ne le rends pas au nom de { $pupil }.
    .help = Choisis un dossier à toi avec --dir. Si c'est bien le tien, corrige ton nom dans son fichier progression.json.
hand-in-namesake = Le dossier « { $file } » et ce fichier sont tous deux signés { $pupil }, mais ils ont été commencés à part : ce sont peut-être deux élèves.
    .help = Reprends ce fichier dans un autre dossier, avec --dir.
hand-in-unsigned-work = Le dossier « { $file } » contient déjà un programme pour « { $id } », qui n'est peut-être pas celui de { $pupil }.
    .help = Reprends ce fichier dans un autre dossier, avec --dir. Si ce programme est à toi, copie-le ensuite dans ce nouveau dossier.
hand-in-other-title = Ce travail a été fait pour le cours « { $course } » : je reprends ses programmes qui ont un exercice ici.
