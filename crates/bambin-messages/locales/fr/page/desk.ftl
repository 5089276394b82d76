## Le Bureau

desk-prepare = Préparer
desk-give = Distribuer
desk-grade = Corriger
desk-courses = Vos cours
desk-cancel = Annuler
desk-line = ligne { $line }
desk-crashed = Bambin s'est arrêté au milieu de ce travail. Votre cours n'a pas changé : réessayez.
desk-not-kept = Ce navigateur refuse de garder votre cours. Enregistrez-le en .zip avant de fermer la page.
desk-not-read = Impossible de lire « { $file } ». Si c'est un dossier, choisissez-le avec le bouton prévu pour les dossiers.
desk-unreadable-courses = { $count ->
        [one] Un cours gardé ici est abîmé, ou vient d'un Bambin plus récent. Il n'est ni montré ni effacé.
       *[other] { $count } cours gardés ici sont abîmés, ou viennent d'un Bambin plus récent. Ils ne sont ni montrés ni effacés.
    }

## Le cours

desk-your-course = Votre cours
desk-untitled = Cours sans titre
desk-course-title = Titre du cours
desk-title-help = Le travail des élèves porte ce titre : ne le changez plus une fois le cours distribué.
desk-take-built-in = Prendre tout le cours de Bambin
desk-chapter = Chapitre { $number }
desk-chapter-title = Titre du chapitre { $number }
desk-chapter-up = Monter le chapitre { $number }
desk-chapter-down = Descendre le chapitre { $number }
desk-chapter-remove = Retirer le chapitre { $number }, en gardant ses exercices
desk-chapter-empty = Ce chapitre n'a pas encore d'exercice.
desk-add-chapter = Ajouter un chapitre
desk-create = Créer un exercice
desk-add-built-in = Ajouter des exercices de Bambin
desk-library = Les exercices de Bambin
desk-library-taken = Ils sont déjà tous dans votre cours.
desk-add-chosen = Ajouter au chapitre
desk-built-in = Exercice de Bambin
desk-up = Monter « { $title } »
desk-down = Descendre « { $title } »
desk-remove = Retirer « { $title } » du cours
desk-edit = Modifier
desk-edit-named = Modifier « { $title } »
desk-spare = Vos exercices hors du cours
desk-put-back = Remettre dans le cours
desk-delete = Supprimer
desk-delete-sure = Supprimer pour de bon « { $title } » et sa solution ?
desk-verifying = Vérification…
desk-proven = ✓ Vérifié : votre solution réussit.
desk-unproven = Sans solution : rien ne prouve encore que l'exercice est faisable.

## Les fichiers d'un cours

desk-files = Fichiers
desk-save = Enregistrer le cours (.zip)
desk-saved = Cette archive contient vos solutions : gardez-la pour vous. Pour les élèves, passez par « Distribuer ».
desk-open = Ouvrir un .zip ou des exercices
desk-open-folder = Ouvrir le dossier d'un cours
desk-new = Nouveau cours
desk-opened = Le cours « { $title } » est ouvert.
desk-added = Ces fichiers sont maintenant dans « { $title } ».
desk-replace-sure = Le cours contient déjà une autre version de : { $files }. La remplacer ?
desk-forget = Effacer de cet ordinateur
desk-forget-sure = Effacer « { $title } » de cet ordinateur ? Il ne restera que les fichiers que vous avez enregistrés.
desk-kept-help = Ce navigateur garde vos cours et leurs solutions, sans mot de passe. Si des élèves s'en servent, enregistrez le cours, puis effacez-le d'ici.

## Un exercice

desk-start = Le départ
desk-start-help = Placez la tortue, les murs et les objets.
desk-start-picture = Le monde au départ
desk-draw-start = Dessiner le départ
desk-start-banner = Dessinez le monde dans lequel l'élève commence.
desk-end = L'arrivée
desk-end-help = Jouez la solution avec les gros boutons : le monde obtenu sert de modèle. Vous pouvez aussi le dessiner.
desk-end-picture = Le monde à l'arrivée
desk-play = Jouer la solution
desk-play-banner = Conduisez la tortue jusqu'au bout. Les élèves ne recevront pas ce programme.
desk-draw-end = Dessiner l'arrivée
desk-end-banner = Dessinez le monde tel que l'élève doit le laisser.
desk-forget-end = Oublier l'arrivée dessinée
desk-solution = Votre solution
desk-texts = Ce que lit l'élève
desk-exercise-title = Titre de l'exercice
desk-instructions = Consigne
desk-goal = Le but, en quelques mots (facultatif)
desk-hint = Indice { $number } (facultatif)
desk-add-hint = Ajouter un indice
desk-rules = Les règles
desk-aspects = Ce qui doit être comme le modèle
desk-aspect = { $aspect ->
        [position] la case de la tortue
        [direction] sa direction
        [objets] les objets
        [sac] le sac
        [couleurs] les cases peintes
       *[traits] les traits
    }
desk-permitted = Mots permis
desk-required = Mots obligatoires
desk-size = Nombre maximal d'ordres écrits (facultatif)
desk-rules-help = Si vous ne cochez aucun mot permis, ils le sont tous. Votre solution doit suivre ces règles, elle aussi.
desk-file = Enregistrer l'exercice
desk-filed = « { $title } » est enregistré.
desk-not-filed = L'exercice n'est pas enregistré : corrigez d'abord ce qui est signalé en rouge.
desk-abandon = Abandonner
desk-abandon-sure = Abandonner ce que vous venez de changer dans cet exercice ?
desk-source-help = Cet exercice contient plus que ce que le formulaire sait écrire : voici son texte, puis celui de sa solution.

## Distribuer

desk-giving-help = Ni le lien, ni la page, ni les fiches ne contiennent vos solutions. Si vous changez le cours, distribuez-le de nouveau.
desk-faulty = « { $title } » ne passe pas la vérification. Corrigez-le dans « Préparer » avant de distribuer le cours.
desk-link = Un lien
desk-link-help = À coller dans l'ENT ou dans Moodle. Il contient tout le cours.
desk-link-local = Cette page est ouverte depuis un disque : le lien ne marchera que là où elle se trouve au même endroit. Donnez plutôt la page du cours.
desk-make-link = Créer le lien
desk-link-field = Le lien du cours
desk-copy = Copier le lien
desk-copied = Le lien est copié.
desk-not-copied = Le navigateur refuse de copier le lien. Il est sélectionné : copiez-le avec Ctrl+C.
desk-page = Une page
desk-page-help = Un seul fichier, qui s'ouvre sur votre cours d'un double clic, sans Internet.
desk-save-page = Enregistrer la page du cours
desk-try = Essayer comme un élève
desk-no-page = Impossible de lire le fichier bambin.html, qui doit se trouver à côté de cette page. Vérifiez la connexion, ou donnez le lien.
desk-sheets = Des fiches
desk-sheets-help = Un exercice par page A4 : la consigne, le monde, le modèle et de la place pour écrire.
desk-print = Imprimer les fiches
desk-save-sheets = Enregistrer les fiches
desk-sheets-file = { $course } - fiches

## Corriger

desk-copies = Les copies
desk-drop = Déposez ici l'archive de Moodle, ou les fichiers .bambin rendus pour « { $course } ».
desk-no-course-yet = Il faut d'abord le cours que vos élèves ont suivi. Ouvrez le vôtre dans « Préparer », ou prenez celui de Bambin.
desk-choose-copies = Choisir les copies
desk-choose-folder = Choisir leur dossier
desk-marks-help = Les copies ne quittent pas cet ordinateur, et le navigateur ne garde aucune note : enregistrez-les avant de fermer la page.
desk-marking = Correction en cours
desk-reading = Lecture des fichiers…
desk-progress = Programmes corrigés : { $done } sur { $total }
desk-stop = Arrêter la correction
desk-back = Retour à la classe
desk-save-marks = Enregistrer tous les rapports (.zip)
desk-save-table = Enregistrer le tableau (.csv)
desk-marks-file = { $course } - notes
desk-close-marks = Fermer les résultats
desk-starts-in-blocks = Les élèves commencent avec les blocs
