## Un cours, un exercice ou un travail donné à la mauvaise commande

exercise-is-no-program = « { $file } » est un exercice, pas un programme.
    .help = Essaie ton programme avec « bambin check { $file } programme.scm », ou regarde le monde avec « bambin show { $file } ».
course-misplaced = « { $file } » est tout un cours.
    .help = Suis-le avec « bambin learn --course { $file } », ou dessine ses mondes avec « bambin sheet { $file } --out fiches.html ».
hand-in-misplaced = « { $file } » rassemble tout le travail d'un élève.
    .help = Reprends-le avec « bambin learn --resume { $file } », ou note-le avec « bambin grade ».
check-hand-in = « { $file } » rassemble tout le travail d'un élève.
    .help = Note-le avec « bambin grade { $course } { $file } --out notes ».
check-which = « { $file } » ne porte le nom d'aucun exercice de ce cours.
    .help = Donne l'exercice à la place du cours, par exemple « { $example } ».

## Copier un cours

new-unsolved =
    L'exercice est dans { $exercise }.
    Écris sa solution dans { $solution }, puis lance : bambin verify { $exercise }
new-course-done =
    Le cours est dans { $folder }, avec ses solutions. Son fichier cours.scm donne le titre et les chapitres.
    Modifie-le, puis lance : bambin verify { $folder }
copy-outside = L'exercice « { $exercise } » charge « { $file } », qui n'est pas dans son dossier.
    .help = Mets ce fichier à côté de l'exercice, pour qu'ils voyagent ensemble.
copy-twice = Deux fichiers différents seraient copiés sous le nom « { $file } ».
    .help = Renomme l'un des deux.
handout-solution = Les élèves recevraient une solution : « { $file } ».
    .help = Choisis un dossier qui n'en contient pas, et vérifie qu'aucun exercice ne charge une solution.
handout-done =
    Le dossier { $folder } contient { $count ->
        [one] l'exercice
       *[other] les { $count } exercices
    } du cours, sans solution.
    Les élèves le suivent avec : bambin learn --course { $folder }

## Noter un cours et l'imprimer

grade-damaged = « { $file } » est abîmé dans l'archive, ou protégé par un mot de passe.
grade-unseen-alone = « { $file } » est un seul exercice, et --unseen-from ne vaut que pour un cours.
    .help = Donne le dossier du cours, ou enlève cette option.
grade-unsolved = { $file } n'a pas de solution : certains de ses mondes inédits sont peut-être impossibles.
sheet-extension = Les fiches s'écrivent dans une page web, pas dans « { $file } ».
    .help = Essaie « { $better } ». Ton navigateur saura l'imprimer, ou en faire un PDF.
sheet-done = { $count ->
        [one] La fiche est
       *[other] Les { $count } fiches sont
    } dans { $file } : ouvre ce fichier dans un navigateur pour l'imprimer.
