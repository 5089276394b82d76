## Mistakes in an exercise, for its author.

exercise-expected = This file is not an exercise.
    .terminal-help = An exercise starts with (exercice (format 1) …). "bambin new" makes one.
exercise-stray = This comes after the end of the exercise.
    .help = Everything must be inside (exercice …): look above for one closing bracket too many.
exercise-no-format = This exercise does not give its format.
    .help = Add (format 1) just after "(exercice".
exercise-newer-format = This exercise is in format { $found }, and this Bambin only reads up to format { $known }.
    .help = Upgrade Bambin to open it.
exercise-no-title = This exercise has no title.
    .help = Add, for example, (titre "La récolte").
exercise-no-goal = This exercise has no goal.
    .help = Add, for example, (but "La tortue est au bout" (pas (peut-avancer?))).
exercise-not-a-clause = The exercise expects a clause here.
    .help = A clause is a name and its values, in brackets: (essais 20).
exercise-clause-misspelt = There is no clause "{ $clause }".
    .help = You probably meant "{ $near }".
exercise-clause-unknown = There is no clause "{ $clause }".
    .help = Code that builds the world goes in (preparer …). The clauses are: { $known }.
exercise-clause-twice = The clause "{ $clause }" is written twice.
    .help = Join the two into one.
exercise-wants-text = The clause "{ $clause }" expects a text in double quotes here.
    .help = For example: { $example }
exercise-wants-count = The clause "{ $clause }" expects a whole number from { $least } to { $most }.
    .help = For example: { $example }
exercise-wants-seconds = The clause "{ $clause }" expects a number of seconds above 0, and { $most } at most.
    .help = For example: { $example }
exercise-wants-code = The clause "{ $clause }" lacks code after its text.
    .help = For example: { $example }
exercise-wants-words = The clause "{ $clause }" expects words, without quotes or brackets.
    .help = For example: { $example }
exercise-too-much = This is one thing too many for the clause "{ $clause }".
    .help = Check its brackets. It is written like this: { $example }
exercise-word-misspelt = "{ $word }" is not one of Bambin's words.
    .help = You probably meant "{ $near }".
exercise-word-unknown = "{ $word }" is not one of Bambin's words.
    .help = A rule can only name the words that (aide) lists, not those that the pupil makes up.
exercise-word-reserved = A pupil can never use "{ $word }".
    .help = That word builds the world or touches files: take it out of "{ $clause }".
exercise-word-both = The word "{ $word }" is both asked for and forbidden.
    .help = Take it out of one of the two lists.
exercise-aspect-unknown = "comparer" expects one or more of these words: objets, couleurs, traits, sac, position, direction.
    .help = For example: (comparer objets position)
exercise-goal-no-answer = This goal answers neither oui nor non.
    .help = Write a question, such as (dans-le-sac? pomme), rather than an action.
exercise-ending-coordinates = The end world does not number its cells as the start world does.
    .help = A .wld file counts in streets and avenues: give both worlds in the same format.
exercise-no-world = This copy of the exercise has no world { $seed }.
    .help = Only the teacher's own file has the other worlds.
exercise-too-many-answers = "repondre" was given too many answers for one world.
    .help = Check that the loop which calls it stops.
exercise-wants-colour = "{ $word }" expects a colour after the two corners, and not { $found }.
    .help = For example: ({ $word } 0 0 3 2 bleu)

word-peindre-un-rectangle = Paints every cell between two opposite corners.
word-tracer-un-rectangle = Draws the outline of a rectangle, between two opposite corners. A flat one is a plain line.
word-repondre = Gives, in order, the answers that "demander" will get in this world.
word-a-ecrit = Says whether the program gave that number or that word as its answer, even in a sentence. What it wrote further up is working.

verify-solution-fails = The solution fails in world { $seed }. { $reason }
    .terminal-help = See that world again with "bambin check EXERCISE SOLUTION --seed { $seed }".
verify-solution-refused = The solution is refused. A pupil would read: "{ $reason }"
verify-goal-unmet = The goal "{ $goal }" is not met.
exercise-copy-differs = Pupils get a copy in which the calculations are replaced by their results. But at this place, it does not judge as your file does.
    .help = Work out in "preparer" all that the goals need, and write its names out in the goals.
exercise-copy-unwritten = The goals need “{ $name }”, which I cannot write in the pupils' copy.
    .help = Give them numbers, texts, lists, vectors or procedures, rather than a table, a record, or procedures that share a variable.
exercise-copy-reference = Pupils would read “{ $name }”, which this goal needs, and which is a solution.
    .help = Work out the expected values in "preparer", for example with (define expected (map { $name } values)), and only compare them in the goal.
exercise-copy-formula = Pupils would read { $formula }, a calculation that serves to judge their answer. I cannot replace it by its values here.
    .help = Work out the expected values in "preparer", and only compare them. Or write this calculation in the goal itself, in a "pour-chaque" over a fixed list of inputs.
exercise-copy-shared = “{ $name }” shares a list or a text with another value. The pupils' copy would have two equal ones, and the goals could tell.
    .help = Compare with "equal?", "member" or "assoc" rather than "eq?", "memq" or "assq", and use no word that ends in “!”.
exercise-copy-hook = With “{ $word }”, a goal may call the procedure of "a-chaque-tic", "quand-pop", "quand-wizz" or "voir-le-monde", which the pupils' copy lacks.
    .help = Set that procedure in the goal itself.
exercise-copy-load = A goal loads a file, which pupils would get as it is.
    .help = Load it in "preparer" instead.
exercise-copy-model = Pupils get the result of this model, so it cannot depend on their program.
    .help = Write this condition in a "but" instead.
exercise-copy-language = Pupils get the result of this code, so it cannot depend on their language.
    .help = Use "selon-la-langue" in the goals only.
exercise-copy-too-large = The pupils' copy, which holds the world of each trial, would be too large.
    .help = Lower "essais", or the size of the worlds.
exercise-loads-solution = A goal of “{ $exercise }” needs “{ $file }”, so pupils would get a solution.
    .help = Work out in "preparer" the values that the goal expects, and keep them in variables.
verify-empty-passes = An empty program passes this exercise.
    .help = Add a goal that is not already met at the start.
verify-starter-passes = The starter program already passes this exercise.
    .help = Leave the pupil some work in (depart …), or add a goal.
verify-guessing-passes = A program that writes every number or every name passes this exercise.
    .help = Judge the answer with (a-ecrit? …), which reads only the end of what is written.
verify-all-answers-pass = A program that writes all the possible answers at once passes this exercise.
    .help = Refuse the other answers with (pas (a-ecrit? …)), or compare (lignes-ecrites) with the right one.

## Rules, for the pupil.

rules-permitted = You may use these words: { $words }.
rules-required = You must use: { $words }.
rules-recursion = Your word must call itself.
rules-parameter = Your word must have a parameter.
rules-forbidden = You must not use: { $words }.
rules-size = Your program must fit in { $most } { $most ->
        [one] order
       *[other] orders
    }.
rules-actions = The turtle is allowed { $most } { $most ->
        [one] action
       *[other] actions
    }.
rule-word-missing = This exercise asks you to use the word "{ $word }", and your program does not.
    .help = Ask Bambin (aide { $word }) to see an example.
rule-loop-idle = This exercise asks you to use "{ $word }", but your loop never goes round twice.
    .help = Writing the loop is not enough: it must do the work.
rule-lesson-idle = This exercise asks you to use "{ $word }", but the word that you taught the turtle is never used.
    .help = To have her use it, write its name between brackets, further down the program.
rule-word-idle = This exercise asks you to use "{ $word }", but your program never gets to that word.
    .help = Writing the word is not enough: put it where it is really needed.
rule-recursion-missing = This exercise asks for a word that calls itself, and none of your words does.
    .help = Inside the word that you teach the turtle, write its own name between brackets, under a "si" that stops it.
rule-recursion-idle = Your word does call itself, but that is not how the turtle does her work.
    .help = Each call must do a small part of the work, and leave the rest to the next call.
rule-parameter-missing = This exercise asks for a word with a parameter, and none of those that you use has one.
    .help = Put the name of the word and that of its parameter between brackets: (apprendre (marcher n) …).
rule-parameter-idle = Your word does have a parameter, but the turtle does not use it to do different things.
    .help = Use that word several times, and give it different values.
rule-too-long = Your program is too long: it has { $calls } orders, and this exercise allows { $most }.
    .help = Each bracket opened before a word counts as one order. Look for what repeats.
rule-too-many-actions = The turtle is tired: in this exercise it is only allowed { $most } { $most ->
        [one] action
       *[other] actions
    }.
    .label = one action too many
    .help = Check that your loops stop, then look for a shorter way.
rule-too-many-questions = { $answers ->
        [0] In this exercise, nobody answers questions.
        [1] Your program asks one question too many: in this world, there is only one answer.
       *[other] Your program asks one question too many: in this world, there are only { $answers } answers.
    }
    .label = this question gets no answer
    .help = { $answers ->
        [0] Take this question out: the turtle must manage by herself.
       *[other] Each answer is given only once. Count how many times your program comes through here.
    }

## Verdicts.

verdict-passed = { $worlds ->
        [1] Well done, your program passes!
       *[other] Well done, your program passes in all { $worlds } worlds!
    }
verdict-failed = { $worlds ->
        [1] Your program does not pass yet.
       *[other] Your program does not yet pass in any of the { $worlds } worlds.
    }
verdict-one-world = Your program only works in one world out of { $worlds }: world { $seed }.
    .help = The world changes with each trial: instead of remembering a path, the turtle must look around.
verdict-some-worlds = Your program only works in { $passed } worlds out of { $worlds }.
    .help = The world changes with each trial: look for what is different in the one where the turtle goes wrong.
verdict-answers-vary = The right answer changes from world to world: your program must work it out each time.
verdict-rule-broken = { $worlds ->
        [1] Nearly! Your program reaches the goal, but there is still a rule to follow.
       *[other] Nearly! Your program reaches the goal in all { $worlds } worlds, but there is still a rule to follow.
    }
verdict-not-tried = There is something to mend before your program can be tried.
verdict-tally = only met in { $met } { $met ->
        [one] world
       *[other] worlds
    } out of { $worlds }
verdict-no-action = Your program ended without a single action of the turtle.
verdict-last-action = Your program ended after { $actions } { $actions ->
        [one] action
       *[other] actions
    }. The last one is { $call }, on line { $line }.

answer-given = Here, "demander" answers { $given }.
answer-wrong = The answer read is "{ $read }", but it should be "{ $wanted }".
answer-incomplete = The answer read is "{ $read }", and it lacks "{ $missing }".
answer-missing = The program wrote nothing, and the answer is "{ $wanted }".
answer-crowded = There are too many numbers in "{ $read }": it should be just "{ $wanted }".
answer-too-early = What is written earlier does not count: the answer must come last.
answer-refused = "{ $value }" should not have been written.
answer-line-wrong = Written line { $line } is "{ $read }", but it should be "{ $wanted }".
answer-line-missing = Line { $line } is missing: "{ $wanted }".
answer-line-extra = Written line { $line } is one too many: "{ $read }".
answer-read = The answer read is "{ $read }".
answer-none = The program wrote nothing.
answer-then = then
answer-and = and
answer-or = or

ending-cell = Cell ({ $x }, { $y }) holds { $found } × { $object } instead of { $wanted }.
ending-paint-missing = Cell { $cell } should be painted in { $wanted }.
ending-paint-extra = Cell { $cell } should not be painted.
ending-paint-wrong = Cell { $cell } is painted in { $found } and not in { $wanted }.
ending-pen-up = { $difference } The turtle drew nothing, because its pen stayed up. It needs "baisser-crayon" first.
ending-line-missing = A line in { $wanted } is missing between { $from } and { $to }.
ending-line-extra = There is one line too many, between { $from } and { $to }.
ending-line-wrong = The line between { $from } and { $to } is in { $found } and not in { $wanted }.
ending-bag = The bag holds { $found } × { $object } instead of { $wanted }.
ending-position = The turtle is at { $found } instead of { $wanted }.
ending-direction = The turtle faces { $found } and not { $wanted }.
ending-side = { $side ->
        [nord] north
        [est] east
        [sud] south
       *[ouest] west
    }
