## L'aide

command-check = Essaie un programme sur tous les mondes d'un exercice
    .exercise = L'exercice : un fichier, bambin:NUMÉRO, ou un cours si le programme porte le nom d'un de ses exercices
    .program = Le programme à essayer : un fichier .scm ou .gvr
    .seed = Rejoue seulement le monde qui porte ce numéro
    .trace = Enregistre en JSON le premier essai qui échoue, ou sinon le premier
    .examples =
        bambin check recolte.scm lea.scm
        bambin check recolte.scm lea.scm --seed 3
command-grade = Note les programmes de toute une classe
    .course = Le dossier d'un cours, bambin: pour le cours de Bambin, ou un seul exercice
    .copies = Le dossier des copies, ou leur archive .zip
    .out = Le dossier où écrire les rapports
    .unseen_from = Le numéro du premier monde inédit, pour un cours : 1001 par défaut
    .jobs = Le nombre de programmes notés à la fois : un par cœur
    .deadline = Abandonne un programme après ce temps réel, ou jamais avec 0
    .examples =
        bambin grade sixieme moodle.zip --out notes
        bambin grade recolte.scm copies --out notes
command-sheet = Prépare des fiches à imprimer, un exercice par page
    .course = Le dossier d'un cours, bambin: pour le cours de Bambin, ou un seul exercice
    .out = Le fichier .html à écrire
    .examples = bambin sheet sixieme --out fiches.html
command-verify = Vérifie un exercice : sa solution réussit, et on ne le réussit pas sans travail
    .exercises = Les exercices, ou le dossier d'un cours ; la solution de NOM.scm est dans NOM.solution.scm
    .examples =
        bambin verify recolte.scm
        bambin verify sixieme
command-new = Crée un exercice à modifier, avec sa solution
    .name = Le nom de l'exercice
    .from = L'exercice ou le cours à copier : bambin:NUMÉRO, bambin:, un fichier ou un dossier
    .examples =
        bambin new recolte
        bambin new sixieme/2-pont --from bambin:08-le-grand-pont
command-handout = Prépare le dossier d'un cours pour les élèves, sans ses solutions
    .course = Le dossier du cours, ou un seul exercice
    .out = Le dossier à donner aux élèves ; avec --scorm, le fichier .zip
    .scorm = Fait un paquet SCORM pour Moodle, avec cette page bambin.html
    .examples =
        bambin handout sixieme --out pour-les-eleves
        bambin handout sixieme --scorm bambin.html --out sixieme.zip
command-learn = Apprends à programmer, un exercice après l'autre
    .number = Le numéro d'un exercice ; sinon, le premier qui reste à faire
    .course = Le dossier du cours à suivre ; sinon, le cours de Bambin
    .dir = Le dossier de tes programmes : cours-bambin par défaut
    .list = Donne la liste des exercices
    .hand_in = Rassemble tes programmes dans le fichier NOM.bambin
    .resume = Reprend le travail gardé dans un fichier .bambin, ou dans un autre dossier
    .examples =
        bambin learn
        bambin learn 5 --dir lea
        bambin learn --course sixieme --hand-in Léa
        bambin learn --course sixieme --resume Léa.bambin

## check, verify et new

exercise-at-fault = Cette erreur est dans l'exercice, pas dans le programme de l'élève.
    .help = C'est à la personne qui a écrit l'exercice de la corriger.
check-replay = Pour revoir le monde { $seed } pas à pas :
check-world-passed = Ton programme réussit dans le monde { $seed }.
check-world-failed = Ton programme ne réussit pas encore dans le monde { $seed }.
world-start = Monde { $seed }, au départ
world-only-start = Au départ
program-wrote = Ton programme a écrit :
shown-program-wrote = Le programme a écrit :
verify-sound = ✓ { $file } : la solution réussit dans { $worlds } { $worlds ->
        [one] monde
       *[other] mondes
    }, le départ et le programme vide échouent, et écrire tous les nombres ou tous les noms ne suffit pas.
verify-prediction = ✓ { $file } : la bonne réponse est « { $answer } ».
verify-unsound = ✗ { $file } : à corriger.
verify-no-solution = Cet exercice n'a pas de solution à côté de lui.
    .help = Écrivez-la dans le fichier « { $file } ».
new-exists = Le fichier « { $file } » existe déjà, et Bambin n'y touche pas.
    .help = Choisissez un autre nom.
new-done =
    L'exercice est dans { $exercise }, et sa solution dans { $solution }.
    Modifiez-les, puis lancez : bambin verify { $exercise }

## grade

cause-not-a-folder = c'est un fichier, pas un dossier
folder-not-created = Impossible de créer le dossier « { $file } » : { $cause }.
grade-no-folder = Impossible d'ouvrir le dossier « { $file } » : { $cause }.
    .help = Donnez le dossier des copies, ou leur archive .zip. Pour un seul programme, utilisez « bambin check ».
grade-progress = Correction
grade-report = Le rapport : { $page }
worker-not-started = Impossible de lancer un processus de correction : { $cause }.

## learn

learn-owner = Ce dossier contient le travail de { $owner }. Si ce n'est pas toi, quitte et recommence avec --dir suivi de ton prénom.
learn-renamed = Tu as du travail dans le cours « { $title } ». Si c'est le même sous un nouveau titre, quitte et recommence avec --resume { $folder }
learn-heading = Exercice { $number } : { $title }
learn-chapter = { $title } : { $labels }
learn-hint = Indice { $number } sur { $count } :
learn-file = Ouvre { $file } dans un éditeur, modifie-le, puis enregistre.
learn-file-briefly = Ton programme : { $file }
learn-starter-fails-briefly = Pour l'instant, il s'arrête sur une erreur : tape r pour la voir.
learn-no-hint = Cet exercice n'a pas d'indice.
learn-starter-fails = Pour l'instant, le programme de départ s'arrête sur ce message :
learn-practice = Ton essai
learn-tried = Tu as essayé : { $order }
learn-prediction-stays = Ce n'est qu'un essai : ta première réponse reste la seule qui compte.
learn-only-a-try = Ce n'est qu'un essai, et c remet tout en place. Ton programme s'écrit dans { $file }.
learn-keys =
    Essaie un ordre, comme (tourner-droite), ou tape c (consigne), i (indice),
    r (revoir), l (liste), q (quitter), puis Entrée
learn-keys-more = Appuie sur Entrée pour voir la suite
learn-keys-predict =
    Tape ta réponse, ou i (indice), l (liste), ouvrir 3 (pour aller à
    l'exercice 3), q (quitter), puis Entrée
learn-keys-confirm = Tape ok pour la garder, ou une autre réponse
learn-predict-cell = Donne la colonne puis la ligne de la case, comme ceci : 3 2
learn-proposal = Ta réponse est « { $answer } ». Tu ne pourras plus la changer.
learn-keys-done =
    Appuie sur Entrée pour continuer, ou tape rendre (pour rendre ton travail),
    r (revoir), l (liste), q (quitter)
learn-score = Exercices réussis : { $done } sur { $count }. Chacun s'ouvre avec son numéro.
learn-no-such = Les exercices du cours vont de 1 à { $last }.
learn-in-course = « { $file } » est le dossier du cours : tes programmes ne peuvent pas y aller.
    .help = Choisis un autre dossier avec --dir.
learn-goodbye = À bientôt ! La prochaine fois, tu reprendras là où tu en es.
learn-finished =
    Bravo, tu as fini tout le cours !
    Relance ta commande avec un numéro pour refaire un exercice,
    ou avec --rendre et ton nom pour rendre ton travail.
progress-newer = Le fichier « { $file } » vient d'un Bambin plus récent.
    .help = Mets Bambin à jour pour continuer le cours.
progress-damaged = Le fichier « { $file } », qui retient où tu en es, est abîmé.
    .help = Supprime-le : tes programmes sont gardés, et ceux qui réussissent compteront de nouveau.

## Rendre et reprendre son travail

hand-in-no-name = Il me faut ton nom pour rendre ton travail.
    .help = Écris ton prénom et ton nom juste après « rendre ».
hand-in-nothing = Tu n'as encore écrit aucun programme dans « { $file } ».
    .help = Si ton travail est ailleurs, redonne les options --course et --dir que tu avais choisies.
hand-in-written = { $count ->
        [one] Ton programme est
       *[other] Tes { $count } programmes sont
    } dans « { $file } » : c'est ce fichier qu'il faut rendre. Exercices réussis : { $passed }.
hand-in-other-pupil = Le dossier « { $file } » contient le travail de { $owner }, et ce fichier celui de { $pupil }.
    .help = Choisis un dossier à toi avec --dir.
hand-in-unknown-id = Ce cours n'a pas d'exercice « { $id } » : son programme reste dans le fichier.
resume-nothing = Le dossier « { $file } » ne contient aucun travail commencé avec « bambin learn » sur ces exercices.
hand-in-resumed = Programmes repris dans « { $file } » : { $count }. Exercices réussis : { $passed }.
