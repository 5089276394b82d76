## L'aide

command-check = Essaie un programme sur tous les mondes d'un exercice
    .exercise = Le fichier de l'exercice
    .program = Le programme à essayer : un fichier .scm ou .gvr
    .seed = Rejoue seulement le monde qui porte ce numéro
    .trace = Enregistre en JSON le premier essai qui échoue, ou sinon le premier
    .examples =
        bambin check recolte.scm lea.scm
        bambin check recolte.scm lea.scm --seed 3
command-grade = Note les programmes de toute une classe
    .exercise = Le fichier de l'exercice
    .folder = Le dossier des programmes, avec ses sous-dossiers
    .out = Le dossier où écrire notes.json, notes.csv et index.html
    .jobs = Le nombre de programmes notés à la fois : un par cœur
    .deadline = Abandonne un programme après ce temps réel, ou jamais avec 0
    .examples = bambin grade recolte.scm copies --out notes
command-verify = Vérifie un exercice : sa solution réussit, le départ et le programme vide échouent
    .exercises = Les exercices ; la solution de NOM.scm est dans NOM.solution.scm
    .examples = bambin verify recolte.scm
command-new = Crée un exercice à modifier, avec sa solution
    .name = Le nom de l'exercice
    .examples = bambin new recolte
command-learn = Apprends à programmer, un exercice après l'autre
    .number = Le numéro d'un exercice ; sinon, le premier qui reste à faire
    .dir = Le dossier de tes programmes : cours-bambin par défaut
    .list = Donne la liste des exercices
    .examples =
        bambin learn
        bambin learn 5 --dir lea

## check, verify et new

exercise-at-fault = Cette erreur est dans l'exercice, pas dans le programme de l'élève.
    .help = Montre ce message à la personne qui a écrit l'exercice.
check-replay = Pour revoir le monde { $seed } pas à pas :
check-world-passed = Ton programme réussit dans le monde { $seed }.
check-world-failed = Ton programme ne réussit pas encore dans le monde { $seed }.
world-start = Monde { $seed }, au départ
world-only-start = Au départ
program-wrote = Ton programme a écrit :
verify-sound = ✓ { $file } : la solution réussit dans { $worlds } { $worlds ->
        [one] monde
       *[other] mondes
    }, le départ et le programme vide échouent.
verify-unsound = ✗ { $file } : à corriger.
verify-no-solution = Cet exercice n'a pas de solution à côté de lui.
    .help = Écris-la dans le fichier « { $file } ».
new-exists = Le fichier « { $file } » existe déjà, et Bambin n'y touche pas.
    .help = Choisis un autre nom.
new-done =
    L'exercice est dans { $exercise }, et sa solution dans { $solution }.
    Modifie-les, puis lance : bambin verify { $exercise }

## grade

cause-not-a-folder = c'est un fichier, pas un dossier
folder-not-created = Impossible de créer le dossier « { $file } » : { $cause }.
grade-no-folder = Impossible d'ouvrir le dossier « { $file } » : { $cause }.
    .help = Donne le dossier qui contient les programmes. Pour un seul programme, utilise « bambin check ».
grade-link = « { $file } » est un lien qui ne mène pas à un fichier du dossier.
grade-progress = Correction
grade-ungraded = { $count ->
        [one] 1 programme n'a pas pu être noté
       *[other] { $count } programmes n'ont pas pu être notés
    } : le rapport dit pourquoi.
grade-ignored = { $count ->
        [one] 1 autre fichier a été laissé
       *[other] { $count } autres fichiers ont été laissés
    } de côté : le rapport en donne la liste.
grade-report = Le rapport : { $page }
worker-died = Le processus qui notait ce programme s'est arrêté brutalement.
    .help = Relance la correction, ou essaie ce programme avec « bambin check ».
worker-late = Le processus qui notait ce programme n'a pas répondu à temps.
    .help = Relance la correction, ou essaie ce programme avec « bambin check ».
worker-not-started = Impossible de lancer un processus de correction : { $cause }.

## learn

learn-heading = Exercice { $number } sur { $count } : { $title }
learn-world = { $worlds ->
        [1] Le monde
       *[other] Le premier des { $worlds } mondes
    }
learn-hint = Indice { $number } sur { $count } :
learn-file = Ton programme est déjà commencé dans { $file } : ouvre ce fichier dans un éditeur de texte, modifie-le, puis enregistre-le.
learn-starter-fails = Pour l'instant, le programme de départ s'arrête sur ce message :
learn-not-here = Ce n'est pas ici que tu écris ton programme. Laisse cette fenêtre ouverte, et ouvre le fichier { $file } dans un éditeur de texte.
learn-keys = c (consigne), i (indice), r (revoir), l (liste), q (quitter), puis Entrée
learn-keys-done = Appuie sur Entrée pour continuer, ou tape r (revoir), l (liste), q (quitter)
learn-score = Exercices réussis : { $done } sur { $count }. Chacun s'ouvre avec son numéro.
learn-no-such = Les exercices du cours vont de 1 à { $count }.
learn-goodbye = À bientôt ! « bambin learn » reprendra là où tu en es.
learn-finished = Bravo, tu as fini tout le cours ! Pour refaire un exercice, donne son numéro : bambin learn 1
progress-newer = Le fichier « { $file } » vient d'un Bambin plus récent.
    .help = Mets Bambin à jour pour continuer le cours.
progress-damaged = Le fichier « { $file } », qui retient où tu en es, est abîmé.
    .help = Supprime-le : tes programmes sont gardés, et ceux qui réussissent compteront de nouveau.
