## Le Bureau de la page

desk-empty = Ce cours n'a pas encore d'exercice.
    .help = Ajoutez-en un, ou ouvrez le cours que vos élèves ont suivi.
desk-no-course = Il n'y a ni cours ni exercice dans « { $file } ».
    .help = Choisissez l'archive d'un cours, son dossier, ou des exercices en .scm.
desk-no-work = Il n'y a dans « { $file } » ni cours, ni copie à corriger pour « { $course } ».
    .help = Le Bureau ouvre l'archive d'un cours, celle de Moodle et les fichiers .bambin. Un monde ou un programme s'ouvre dans l'Atelier.
desk-work-refused = « { $file } » n'est pas corrigé. { $reason }
desk-nothing-to-mark = Il n'y a pas de cours dans « { $file } », et le vôtre n'a pas encore d'exercice à corriger.
    .help = Si ce sont des copies, ouvrez d'abord le cours que vos élèves ont suivi. Un monde ou un programme s'ouvre dans l'Atelier.
desk-left-aside = { $count ->
        [one] « { $file } » ne sert pas à ce cours : il est laissé de côté.
       *[other] { $count } fichiers, dont « { $file } », ne servent pas à ce cours : ils sont laissés de côté.
    }
desk-unreadable = « { $file } » est abîmé dans l'archive, ou protégé par un mot de passe.
desk-too-large = Ces fichiers dépassent { $limit } Mio.
    .help = Retirez-en les photos et les vidéos, ou corrigez les classes une par une.
desk-no-title = L'exercice n'a pas encore de titre.
desk-no-start = Le monde de départ n'est pas encore dessiné.
desk-no-end = L'exercice n'a pas encore d'arrivée.
    .help = Jouez la solution, ou dessinez l'arrivée.
desk-no-aspect = Rien n'est comparé à l'arrivée.
    .help = Cochez au moins une case sous « Ce qui doit être comme le modèle ».
desk-nothing-to-do = L'élève n'a rien à faire : un programme vide réussit déjà.
    .help = L'arrivée doit différer du départ par l'un des points que vous comparez.
desk-usual-goal = Tout est comme sur le modèle
desk-no-program = Le programme à prédire n'est pas encore écrit.
desk-usual-cell = Sur quelle case la tortue s'arrête-t-elle ?
desk-usual-output = Qu'écrit ce programme ?
desk-example-function =
    (exercice
      (format 3)
      (titre "Le triple")
      (consigne "Apprends le mot (triple n), qui donne trois fois n.")
      (essais 5)
      ; Chaque essai tire un autre nombre.
      (preparer (variable n (+ 2 (hasard 20))))
      ; « appeler » essaie le mot de l'élève sur ce nombre.
      (but "Le mot donne le triple" (egal? (appeler 'triple n) (* 3 n))))
    .file = fonction
    .solution = (apprendre (triple n) (* 3 n))
desk-example-list =
    (exercice
      (format 3)
      (titre "La somme")
      (consigne "Le mot (demander) te donne une liste de nombres. Écris leur somme.")
      (essais 5)
      ; Chaque essai tire une autre liste, que « repondre » donne à l'élève.
      (preparer
        (variable nombres (list (hasard 50) (hasard 50) 60))
        (repondre nombres))
      (but "La somme est écrite" (a-ecrit? (apply + nombres))))
    .file = somme
    .solution = (ecrire (apply + (demander)))
