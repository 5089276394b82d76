## bambin play

command-play = Joue une scène au clavier, en temps réel
    .file = Une scène .scm, des automates .gal, ou le nom d'un jeu fourni
    .paused = Commence en pause, pour avancer tic par tic
    .seed = La graine du hasard, pour rejouer la même partie
    .examples =
        bambin play
        bambin play poulailler
        bambin play garde.gal --paused
play-games = Choisis un jeu, ou donne ton propre fichier .scm ou .gal :
play-needs-terminal = Pour jouer, il faut un terminal : un clavier et un écran.
    .help = Sans terminal, écris (appuyer "FU") et (tic) dans un programme, et lance-le avec bambin run.
play-no-room = Ce monde est trop petit pour recevoir une entité de chaque automate.
    .help = Choisis un monde plus grand, ou place-les toi-même dans une scène .scm, avec creer-entite.
play-status = Vie { $life }   Énergie { $energy }   Entités { $entities }   Tic { $tick }
play-paused = PAUSE
play-keys = Tab : pause   Point : un seul tic   Effacer : recommencer   Échap : quitter
play-won = Gagné !
play-lost = Perdu !
play-summary = { $ticks ->
    [one] { $ticks } tic joué
   *[other] { $ticks } tics joués
}, avec --seed { $seed }.
