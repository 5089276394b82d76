## Guido van Robot programs

gvr-unknown = I don't know the word "{ $word }".
    .help = If it is a new word, explain it further up with "define { $word }:".
gvr-misspelt = I don't know the word "{ $word }".
    .help = Did you mean "{ $nearest }"?
gvr-no-right-turn = I don't know the word "{ $word }": Guido can only turn left.
    .help = Write "define { $word }:" further up, with "turnleft" three times under it.
gvr-test-alone = "{ $word }" is a question, not an action.
    .help = Ask it in an "if" or a "while", like this: if { $word }:
gvr-misspelt-test = I don't know the question "{ $word }".
    .help = Did you mean "{ $nearest }"?
gvr-unknown-test = I don't know the question "{ $word }".
    .help = Ask one question, such as front_is_clear, next_to_a_beeper or facing_north.
gvr-defined-later = You use "{ $word }" before you explain it.
    .help = Move "define { $word }:" and its block above this line.
gvr-defined-twice = You have already explained "{ $word }": this definition replaces the other.
    .help = To keep both, change one of the names.
gvr-bad-name = "{ $word }" cannot be a name.
    .help = Write it with letters, digits and "_", like this: { $example }
gvr-bad-count = I cannot repeat "{ $word }" times.
    .help = Write a whole number from 0 up, like this: { $example }
gvr-head-unfinished = Something is missing after "{ $word }".
    .help = Follow this pattern: { $example }
gvr-head-too-long = "{ $word }" is extra in this line.
    .label = extra
    .help = Follow this pattern: { $example }
gvr-colon-missing = This "{ $word }" line lacks its colon.
    .help = Add ":" at the end of the line.
gvr-stray-colon = This colon opens no block.
    .help = Remove it: it only goes with define, do, while, if, elif and else.
gvr-block-inside-line = "{ $word }" must start its line.
    .help = Start a new line just before "{ $word }".
gvr-empty-block = There is nothing to do under this "{ $word }".
    .help = Move the lines that belong to it to the right, with spaces.
gvr-else-alone = This "{ $word }" does not follow an "if".
    .help = Line it up under its "if", and keep the "else" for last.
gvr-else-unaligned = This "{ $word }" lines up with no "if": I attach it to the one on line { $line }.
    .help = Line it up under the "if" that it answers.
gvr-cheat-ignored = "{ $word } { $order }" does nothing here.
    .help = Remove it: I only know "{ $word } makebeeper", which adds a beeper to the bag.
gvr-stray-indent = This line is indented, but the one above opens no block.
    .help = Line it up with the line above.
gvr-misaligned = This line lines up with no block opened above.
    .help = Put as many spaces before it as before the other lines of its block.
gvr-tabs-and-spaces = This program mixes tabs and spaces: I count { $width ->
        [1] a tab as one character
       *[other] a tab stop every { $width } characters
    }.
    .help = To avoid surprises, indent every line with spaces.
gvr-too-deep = More than { $most } blocks stand one inside another.
    .help = Give the inner blocks a name with "define".
gvr-too-long = This program has more than { $most } words.
    .help = Shorten it with "do" and "define".
