## GAL automata: what keeps a file from being read

gal-found = "{ $text }"
gal-found-end = the end of the file
gal-stray = The sign { $found } means nothing in an automaton.
    .help = Remove it, or put it in a comment, after //.
gal-unclosed-comment = This comment is never closed.
    .help = Add */ where it ends.
gal-unclosed-bracket = This bracket is not closed: I find { $found } instead of ")".
    .label = opened here
    .help = Add the closing bracket.
gal-unclosed-brace = The brace of the automaton "{ $name }" is never closed.
    .label = opened here
    .help = Add {"}"} after its last transition.
gal-too-deep = There are more than { $limit } brackets or negations inside one another.
    .help = Split this transition into several.
gal-expected-automaton = I expect the name of an automaton, but I find { $found }.
    .help = An automaton starts like this: Guard(Round){"{"}
gal-expected-initial = I expect the initial state, in brackets, but I find { $found }.
    .help = An automaton starts like this: Guard(Round){"{"}
gal-expected-brace = I expect the brace that opens the automaton, but I find { $found }.
    .help = Add {"{"} after the initial state.
gal-expected-star = I expect a state, but I find { $found }.
    .help = Before its transitions, write the state with a star: * (Round):
gal-expected-state = I expect a state in brackets, but I find { $found }.
    .help = Write its name like this: (Round). With (), the entity disappears.
gal-expected-condition = I expect a condition, but I find { $found }.
    .help = A transition is written like this: | Cell(F,V) ? Move :(Round)
gal-expected-question = After the condition I expect "?", but I find { $found }.
    .help = A transition is written like this: | Cell(F,V) ? Move :(Round). Between two conditions, put & (and) or / (or).
gal-expected-action = I expect an action, but I find { $found }.
    .help = Write an action, such as Move, then the target state, such as :(Round).
gal-expected-target = After the action I expect ":" and the target state, but I find { $found }.
    .help = End the transition with a state, such as :(Round). Between two actions, put ; (then) or / (or else).
gal-expected-percent = After this number I expect "%", but I find { $found }.
    .help = A chance is written with a whole number: 80% Move
gal-expected-argument = I expect an argument, but I find { $found }.
    .help = Write a direction, a category or a key, as in Cell(F,V).
gal-expected-comma = I expect a comma or ")", but I find { $found }.
    .help = Put a comma between arguments, as in Cell(F,V).
gal-unknown-condition = I don't know the condition "{ $word }".
    .help = { $near ->
        [none] Choose from True, Key, MyDir, Cell, Closest, GotPower, GotStuff, Got, Struck and Pushed.
       *[other] Did you mean "{ $near }"?
    }
gal-unknown-action = I don't know the action "{ $word }".
    .help = { $near ->
        [none] Choose from Move, Jump, Turn, Hit, Protect, Pick, Throw, Store, Get, Power, Wait, Kamikaze, Egg, Push, Add, Pop and Wizz.
       *[other] Did you mean "{ $near }"?
    }
gal-action-as-condition = "{ $word }" is an action, and a condition is due here.
    .help = To do it in every case, write: True ? { $word }
gal-condition-as-action = "{ $word }" is a condition, and an action is due here.
    .help = Put it before the "?", joined to the other conditions by &.

## GAL automata: what can be read, but may surprise

gal-empty = This file holds no automaton.
    .help = Write one, such as: Top(A){"{"} * (A): True ? Turn :(A) {"}"}
more-warnings = From here on, there are { $count } more warnings.
    .help = To see them all, give the automata to "bambin lint", in a .gal file.
gal-automaton-twice = There is already an automaton "{ $name }": only the last one counts.
    .help = Give one of the two another name.
gal-state-twice = The state "{ $name }" is already written above: these transitions are added to its own.
    .help = Put them together, or give this state another name.
gal-undeclared-state = The state "{ $name }" is written nowhere: it has no transitions.
    .help = { $near ->
        [none] Add * ({ $name }): and its transitions.
       *[other] Did you mean "{ $near }"?
    }
gal-unreachable-state = No path leads from the initial state to the state "{ $name }".
    .help = Add a transition that ends with :({ $name }), or remove this state.
gal-transition-after-true = This transition is never taken: a True transition before it always is.
    .help = Put the True transition last.
gal-transition-repeated = This transition is never taken: one before it has the same condition.
    .help = To choose between two actions by chance, write them together: Move / Wait
gal-transition-after-end = This transition is never taken: in the state (), the entity is gone.
    .help = Give this state a name.
gal-precedence-not = Here the negation covers only "{ $part }". The course's parsers extend it to all that follows.
    .help = So that all read the same thing, write ({ $part }).
gal-precedence-and = Here "{ $part }" is read first. The course's parsers start with the "/" that follows.
    .help = So that all read the same thing, write ({ $part }).
gal-over-100 = These chances add up to { $total }%: I bring them down to 100%, and keep their proportions.
    .help = Lower them so that they add up to 100 at most.
gal-negative-percentage = A chance cannot be negative: I read 0%.
    .help = Write a number from 0 to 100.
gal-missing-direction = { $word ->
        [none] "{ $name }" lacks a direction
       *[other] "{ $word }" is not a direction for "{ $name }"
    }: I read "{ $instead }".
    .help = Choose from N, S, E, W, F, B, L and R.
gal-missing-category = { $word ->
        [none] "{ $name }" lacks a category
       *[other] "{ $word }" is not a category for "{ $name }"
    }: I read "{ $instead }".
    .help = Cell and Closest take A, D, G, J, M, O, P, T, V, @ or _; Got and Add take Power or Stuff.
gal-missing-key = "{ $name }" lacks a key: any key will do.
    .help = Write a key, such as Key(a), or else Key(_).
gal-unknown-key = I don't know the key "{ $word }": it will never be held.
    .help = Choose a letter, a digit, SPACE, ENTER, FU, FD, FL or FR.
gal-unused-argument = "{ $name }" does nothing with the argument "{ $word }".
    .help = Remove it. If you meant a direction, choose from N, S, E, W, F, B, L and R.
gal-west-adversary = I read "an adversary to the west", but E and O can also mean "an obstacle to the east".
    .help = If it is an adversary to the west, write { $clear }.
gal-diagonal-turn = Nobody can face "{ $word }": this action will do nothing.
    .help = Choose from N, S, E, W, B, L and R.
gal-unbound = The condition gives "{ $word }" no direction: "{ $name }" will take its usual one.
    .help = Use the variable in the condition, as in Cell({ $word },V).
gal-too-many-variables = A transition has { $limit } variables at most: I read "_" instead of "{ $word }".
    .help = Split this transition into several.
gal-too-much-stuff = Add adds or removes { $limit } objects at most at a time.
    .help = Write a number from -{ $limit } to { $limit }.
