## bambin play

command-play = Plays a scene with the keyboard, in real time
    .file = A .scm scene, .gal automata, or the name of a built-in game
    .paused = Starts paused, to go on tick by tick
    .seed = The seed of chance, to play the same game again
    .examples =
        bambin play
        bambin play poulailler
        bambin play guard.gal --paused
play-games = Choose a game, or give your own .scm or .gal file:
play-needs-terminal = Playing needs a terminal: a keyboard and a screen.
    .help = Without one, write (appuyer "FU") and (tic) in a program, and start it with bambin run.
play-no-room = This world is too small for one entity of each automaton.
    .help = Choose a larger world, or place them yourself in a .scm scene, with creer-entite.
play-status = Life { $life }   Energy { $energy }   Entities { $entities }   Tick { $tick }
play-paused = PAUSED
play-keys = Tab: pause   Full stop: one tick   Backspace: start again   Esc: quit
play-won = You won!
play-lost = You lost!
play-summary = { $ticks ->
    [one] { $ticks } tick
   *[other] { $ticks } ticks
} played, with --seed { $seed }.
