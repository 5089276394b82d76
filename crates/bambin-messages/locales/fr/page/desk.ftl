## Le Bureau

desk-prepare = Préparer
desk-give = Distribuer
desk-grade = Corriger
desk-courses = Vos cours
desk-lock = Verrouiller
desk-not-kept = Ce navigateur refuse de garder votre cours. Enregistrez-le en .zip avant de fermer la page.
desk-not-read = Impossible de lire « { $file } ». Si c'est un dossier, choisissez-le avec le bouton prévu pour les dossiers.
desk-unreadable-courses = { $count ->
        [one] Un cours gardé ici est abîmé, ou vient d'un Bambin plus récent. Il n'est ni montré ni effacé.
       *[other] { $count } cours gardés ici sont abîmés, ou viennent d'un Bambin plus récent. Ils ne sont ni montrés ni effacés.
    }

## Le code

desk-gate = Le Bureau de l'enseignant
desk-gate-new = Un nouveau Bureau
desk-code-first = Ici, vous préparez vos cours, les distribuez et corrigez les copies. Choisissez un code de deux ou trois mots pour que les élèves n'y entrent pas. Il chiffre vos cours.
desk-code-heir = Les cours déjà préparés dans ce navigateur seront rangés sous ce code.
desk-code-help = Le Bureau est verrouillé. Tapez votre code pour l'ouvrir.
desk-code-lost = Un nouveau code ouvre un Bureau vide, où vous pourrez ouvrir le .zip de vos cours. L'ancien Bureau reste ici, sous son ancien code.
desk-code = Votre code
desk-code-new = Nouveau code ({ $count } caractères au moins)
desk-code-again = Le même, une seconde fois
desk-code-short = Ce code est trop court : il faut au moins { $count } caractères.
desk-code-easy = Un élève pourrait deviner ce code. Choisissez plutôt deux ou trois mots.
desk-code-differs = Les deux codes ne sont pas les mêmes.
desk-code-wrong = Ce code n'ouvre pas le Bureau.
desk-code-taken = Ce code n'est pas disponible. Choisissez-en un autre.
desk-code-not-kept = Le code ne peut pas changer tant que ce navigateur refuse de garder vos cours.
desk-code-checking = Un instant…
desk-code-choose = Choisir ce code
desk-code-forgotten = J'ai oublié mon code
desk-code-known = J'ai déjà un code
desk-code-change = Changer de code
desk-code-changed = Votre code est changé.
desk-unlock = Ouvrir le Bureau
desk-files-wait = { $count ->
        [one] « { $file } » s'ouvrira ensuite.
       *[other] { $count } fichiers, dont « { $file } », s'ouvriront ensuite.
    }

## Le cours

desk-untitled = Cours sans titre
desk-course-title = Titre du cours
desk-starts-in-blocks = Les élèves commencent avec les blocs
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
desk-verifying = Vérification…
desk-proven = ✓ Vérifié : votre solution réussit.
desk-unproven = Sans solution : rien ne prouve encore que l'exercice est faisable.
desk-computed = ✓ Vérifié : Bambin calcule la bonne réponse.
desk-counting = Niveau et coefficient
desk-is-level = C'est un niveau de plus de l'exercice précédent : le meilleur compte
desk-weight = Coefficient
desk-bad-weight = Écrivez un nombre plus grand que 0, et { $most } au plus. Le coefficient n'a pas changé.
desk-as-text = Écrire un exercice en texte
desk-example = { $example ->
        [function] Demander une fonction
       *[list] Donner une liste
    }
desk-kind = L'élève doit
desk-kind-choice = { $kind ->
        [cell] prédire la case où la tortue s'arrête
        [output] prédire ce qu'un programme écrit
       *[model] écrire un programme
    }
desk-shown = Le programme à prédire
desk-shown-field = Son texte
desk-shown-play = L'écrire avec la tortue
desk-shown-help = L'élève le lit, répond, puis le voit tourner. Seule sa première réponse compte.
desk-right-answer = La bonne réponse est « { $answer } ».
desk-question = La question (facultatif)
desk-hidden = Cacher le modèle jusqu'à la réussite
desk-starter = Programme de départ (facultatif)
desk-starter-help = Pour le verrouiller, mettez entre accolades ce que l'élève peut changer.

## Les fichiers d'un cours

desk-files = Fichiers
desk-save = Enregistrer le cours (.zip)
desk-saved = Cette archive contient vos solutions : gardez-la pour vous. Pour les élèves, passez par « Distribuer ».
desk-open = Ouvrir un .zip ou des exercices
desk-open-folder = Ouvrir le dossier d'un cours
desk-new = Nouveau cours
desk-opened = Le cours « { $title } » est ouvert.
desk-same-or-new = Pour vos élèves, « { $title } » reste-t-il le même cours ?
desk-same-or-new-help = Si c'est le même cours, il remplacera celui qu'ils ont quand vous le distribuerez, même sous un autre titre, et ils garderont leur travail. Un nouveau cours viendra à côté de l'ancien.
desk-same-course = Continuer le même cours
desk-new-course = En faire un nouveau cours
desk-web-page = « { $file } » est une page web, que le Bureau n'ouvre pas. La page d'un cours est faite pour les élèves, sans vos solutions. Ouvrez plutôt le .zip obtenu avec « Enregistrer le cours ».
desk-added = Ces fichiers sont maintenant dans « { $title } ».
desk-replace-sure = Le cours contient déjà une autre version de : { $files }. La remplacer ?
desk-replace = Remplacer
desk-forget = Effacer de cet ordinateur
desk-forget-sure = Effacer « { $title } » de cet ordinateur ? Il ne restera que les fichiers que vous avez enregistrés.
desk-forgotten = « { $title } » est effacé de cet ordinateur.
desk-restore = Le remettre
desk-kept-help = Ce navigateur garde vos cours sous votre code. Enregistrez-les aussi en .zip : vous les retrouverez même sans lui.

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
desk-solution-banner = Conduisez la tortue jusqu'au bout. Les élèves ne recevront pas ce programme.
desk-draw-end = Dessiner l'arrivée
desk-end-banner = Dessinez le monde tel que l'élève doit le laisser.
desk-end-fixed = Ce modèle est fixé : toute solution doit y mener.
desk-forget-end = Oublier l'arrivée dessinée
desk-take-end = Prendre l'arrivée de ma solution
desk-end-stale = Votre solution ne mène pas au modèle affiché sous « L'arrivée ». Prenez son arrivée comme nouveau modèle, ou rejouez-la.
desk-sizes-differ = Le départ fait { $start } cases, et l'arrivée { $end }. Donnez-leur la même taille, ou oubliez cette arrivée.
desk-done = Terminé
desk-solution = Votre solution
desk-texts = Ce que lit l'élève
desk-exercise-title = Titre de l'exercice
desk-instructions = Consigne
desk-goal = Le but, en quelques mots (facultatif)
desk-hint = Indice { $number } (facultatif)
desk-add-hint = Ajouter un indice
desk-rules = Les règles
desk-aspects = Ce qui doit être comme le modèle
desk-grounds-differ = Le départ et l'arrivée doivent être tous deux des feuilles, ou tous deux des plateaux. Changez l'un des deux, ou oubliez cette arrivée.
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
desk-bad-size = Écrivez le nombre maximal d'ordres en chiffres, de 1 à { $most }, ou laissez la case vide.
desk-rules-help = Si vous ne cochez aucun mot permis, ils le sont tous. Votre solution doit suivre ces règles, elle aussi.
desk-file = Enregistrer l'exercice
desk-filed = L'exercice « { $title } » est enregistré.
desk-not-filed = L'exercice n'est pas enregistré : corrigez d'abord ce qui est signalé en rouge.
desk-abandon = Abandonner
desk-abandoned = L'exercice est abandonné. La flèche « Annuler » vous y ramène.
desk-closed-elsewhere = Cet exercice vient d'être fermé dans un autre onglet. Si le cours est toujours là, « Historique » vous rend l'exercice tel que vous l'avez laissé.
desk-source-help = Cet exercice contient plus que ce que le formulaire sait écrire : voici son texte, puis celui de sa solution.

## Distribuer

desk-giving-help = Rien de tout cela ne contient vos fichiers de solution. Si vous changez le cours, distribuez-le de nouveau.
desk-faulty = « { $title } » ne passe pas la vérification. Corrigez-le dans « Préparer » avant de distribuer le cours.
desk-unfinished = L'exercice « { $title } » est encore en cours d'écriture. Les élèves ne recevront pas ce que vous n'avez pas enregistré dans « Préparer ».
desk-link = Un lien
desk-link-help = À coller dans l'ENT ou dans Moodle. Il contient tout le cours.
desk-link-local = Cette page est ouverte depuis un disque : le lien ne marchera que là où elle se trouve au même endroit. Donnez plutôt la page du cours.
desk-link-long = Ce lien fait { $length } caractères. Au-delà d'environ { $limit }, Moodle ou l'ENT risque d'afficher une erreur à sa place. Donnez plutôt la page du cours, ou l'activité Moodle.
desk-make-link = Créer le lien
desk-link-field = Le lien du cours
desk-page = Une page
desk-page-help = Un seul fichier, qui s'ouvre sur votre cours d'un double clic, sans Internet.
desk-save-page = Enregistrer la page du cours
desk-try = Essayer comme un élève
desk-course-banner = Vous voyez le cours comme un élève. Rien de ce que vous faites ici n'est gardé.
desk-return = Retour au Bureau
desk-no-page = Impossible de lire le fichier bambin.html, qui doit se trouver à côté de cette page. Vérifiez la connexion, ou donnez le lien.
desk-package = Une activité Moodle
desk-package-help = À déposer dans une activité « Paquetage SCORM », sans changer ses réglages de note ni de tentatives. Moodle reconnaît chaque élève, et garde son travail et sa note.
desk-save-package = Enregistrer le paquet SCORM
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
desk-marks-help = Les copies ne quittent pas cet ordinateur. Les notes restent sous votre code tant que cette page est ouverte : enregistrez-les avant de la fermer.
desk-marks-wait = Des notes attendent dans cette page. Seul le code de leur Bureau les montre.
desk-reading = Lecture des fichiers…
desk-progress = Programmes corrigés : { $done } sur { $total }
desk-stop = Arrêter
desk-back = Retour à la classe
desk-save-marks = Enregistrer tous les rapports (.zip)
desk-save-table = Enregistrer le tableau (.csv)
desk-marks-file = { $course } - notes
desk-add-copies = Ajouter des copies
desk-course-changed = Le cours a changé depuis cette correction.
desk-mark-again = Corriger de nouveau
desk-close-marks = Fermer les résultats
desk-close-sure = Fermer les résultats ? Il ne restera que les notes que vous avez enregistrées.
desk-drop-marks = Effacer ces résultats

## L'historique d'un cours

desk-history-help = Voici les versions de ce cours, de la plus récente à la plus ancienne, même celles que vous avez annulées. En reprendre une n'efface pas les autres.
desk-version = { $what } ({ $count ->
        [0] cours vide
        [one] 1 exercice
       *[other] { $count } exercices
    })
desk-version-first = Début du cours « { $title } »
desk-version-writing = Exercice « { $title } » en cours d'écriture : { $part ->
        [opened] ouverture
        [start] départ dessiné
        [end] arrivée changée
        [solution] solution jouée
        [title] titre changé
        [instructions] consigne changée
        [goal] but changé
        [hints] indices changés
        [text] texte changé
       *[rules] règles changées
    }
desk-version-saved = Exercice « { $title } » enregistré
desk-version-renamed = Cours renommé « { $title } »
desk-version-added = Ajout d'exercices
desk-version-removed = Retrait d'un exercice
desk-version-files = Fichiers du cours changés
desk-version-chapters = Chapitres ou ordre des exercices changés
desk-version-settings = Réglages du cours changés
desk-version-current = Version actuelle
desk-version-restore = Reprendre cette version
desk-no-title-yet = sans titre
