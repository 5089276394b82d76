## Unknown words

unknown-word = I do not know the word "{ $word }".
    .label = unknown word
    .help = Check its spelling: (aide) lists the words that you may use.
empty-slot = Something is missing here.
    .label = to be filled in
    .help = Fill the empty place. In the text, it is the three dots.
unknown-variable = The variable "{ $word }" does not exist yet.
    .label = unknown variable
    .help = Create it first with (variable { $word } 0).
used-too-early = "{ $word }" is used here before it has a value.
    .help = Define it higher up. To change a variable that exists already, use "mettre".

## Refused words

forbidden-word = The word "{ $word }" is not allowed here.
    .label = forbidden word
    .help = Find another way: (aide) lists the words that you may use.
forbidden-building = The word "{ $word }" is only for whoever builds the world.
    .label = forbidden word
    .help = The turtle has to do the work: (aide) lists its words.
forbidden-files = The word "{ $word }" touches files, which is not allowed here.
    .label = forbidden word
    .help = Remove this order, and write your whole program in one place.
no-file-ports = "{ $word }" opens a file, and this program may not.
    .help = In a terminal, add the option --files and the folder to allow: bambin run program.scm --files .
no-input = "{ $word }" waits for text, but this program has nothing to read here.
    .help = Run it with bambin run, or read from a text with (open-input-string "…").
no-transcripts = Bambin has no "{ $word }".
    .terminal-help = To keep what the program writes: bambin run program.scm > output.txt
unknown-feature = Bambin does not have the library "{ $feature }". The program goes on without it.
    .help = If it is one of SLIB's, install SLIB and put its folder in the variable SCHEME_LIBRARY_PATH.
unknown-module = Bambin does not have the library "{ $feature }". The program goes on without it.
    .help = If the program needs its words, define them in a file and bring it in with load.
hidden-by-case = For Bambin, "{ $word }" and "{ $local }" are the same name: capitals do not count.
    .help = Give one of the two another name.
word-not-exported = The module in "{ $file }" defines "{ $word }", but does not export it.
    .help = Add this name to the module's exports.
module-exports-two-cases = This module exports "{ $word }" and the same name in small letters, which Bambin would confuse.
    .help = Give one of the two another name.
module-shares-name = The module in "{ $file }" also exports "{ $word }". This import replaces it.
    .help = Give one of the two another name.
unknown-word-of-feature = I do not know the word "{ $word }". It may belong to the library "{ $feature }", which Bambin does not have.
    .label = unknown word
    .help = Check its spelling, define it yourself, or bring it in with load.
library-unsupported = Bambin's libraries do not have { $what }.
    .help = Write this part in another way.
value-refused = "{ $word }" cannot work with { $found }.
    .help = Look in its library's manual for what it takes.
values-miscounted = "{ $word }" is not given the right number of values.
    .help = Look in its library's manual for what it takes.
program-warning = The program warns: { $text }
foreign-language = Bambin does not know "{ $line }": it reads this file as R5RS Scheme.
    .help = Remove this line, or write #lang r5rs.
file-name-escape = I cannot find this file. In a text, \t is a tab and \n is a new line.
    .help = Separate folders with /: "{ $meant }"
port-would-replace = The file "{ $file }" already exists, and this program did not create it: it may not replace it.
    .help = Choose another name, or delete that file first.
too-many-files = A program may not create more than { $limit } files.
    .help = Gather what you write into fewer files.
port-closed = This port is closed: it can no longer be read or written.
    .help = Close it only when you have finished, or open it again.
format-count = The pattern of "format" does not have as many ~a, ~s and ~d as there are values.
    .help = Give one value for each: (format #f "~a and ~a" 1 2)
format-directive = "format" does not know "~{ $directive }".
    .help = Use ~a, ~s or ~d for a value, ~% for a new line and ~~ for the sign ~. The library of the same name has the others.
assertion-failed = The condition of "assert" is false.
    .help = Look at the values of its variables with ecrire, just before it.
record-expected = I expect a record "{ $name }" here, but I got { $found }.
    .help = Make one with the constructor of "{ $name }".
require-file = "require" does not load files.
    .help = Use (load "file.scm").
unsupported-complex = Bambin has no "{ $word }", since it has no complex numbers.
    .help = Keep the two parts in a list.

## Brackets forgotten or to spare

bare-word = "{ $word }" on its own does nothing.
    .label = the brackets are missing
    .help = Put it in brackets: { $usage }
condition-not-called = Without brackets, "{ $word }" does not ask its question.
    .label = the brackets are missing
    .help = Put it in brackets: ({ $word })
condition-without-answer = A question is needed here, but { $word } answers neither yes nor no.
    .help = Use a condition such as (peut-avancer?).
double-brackets = There are extra brackets round these actions.
    .label = two brackets in a row
    .help = Remove the outer ones, or add "faire": (faire (avancer) (avancer))
side-as-procedure = "{ $found }" is a side, not an action.
    .help = To turn, write ({ $turn }).
number-as-procedure = A word must follow an opening bracket, and { $found } is a number.
    .help = The word comes first, as in (+ { $found } 1) or (repeter { $found } (avancer)).
nothing-as-procedure = An action is needed here, but I was given no value.
    .help = In brackets, an action is done at once. To keep it for later, write its name alone: {"avancer"}, not {"(avancer)"}.
not-a-procedure = { $found } is not an action, so I cannot run it.
    .help = Remove the brackets round it, or put an action right after the opening bracket.

## The number of values

takes-any = takes as many values as you like
takes-exactly =
    { $least ->
        [0] takes no value
        [one] takes one value
       *[other] takes { $least } values
    }
takes-at-least =
    { $least ->
        [one] takes at least one value
       *[other] takes at least { $least } values
    }
takes-between =
    { $most ->
        [one] takes at most one value
       *[other] takes from { $least } to { $most } values
    }
given-values =
    { $given ->
        [0] you give it none
        [one] you give it one
       *[other] you give it { $given }
    }
wrong-count = "{ $word }" { $takes }, but { given-values }.
    .help = Write it like this: { $usage }
wrong-count-on-sheet = On a sheet, "{ $word }" { $takes }, but { given-values }.
    .help = Write it like this: { $usage }. For example: { $example }
wrong-count-own = "{ $word }" { $takes }, but { given-values }.
    .help = Give it one value for each parameter in its definition.
wrong-count-unnamed = The procedure called here { $takes }, but { given-values }.
    .help = Give it one value for each parameter in its definition.

## Values that do not fit

wrong-type = "{ $word }" needs { $expected }, but you give it { $found }.
    .help = Replace that value with { $expected }.
wrong-type-procedure = "{ $word }" needs { $expected }, but you give it a word that was not run.
    .help = Put that word in brackets to get its answer, or a quote before it to get its name.
value-mismatch = This needs { $expected }, not { $found }.
    .help = Replace that value with { $expected }.
value-cannot-enter = The value { $found } cannot enter the program.
nearly-equal = "{ $word }" answers non, because it sees a difference between { $left } and { $right }.
    .help = For these two values to be the same, compare them with "égal?".
nearly-equal-order = "{ $word }" sees a difference between { $left } and { $right }, although these numbers are nearly equal.
    .help = Sums with decimals make very small errors. Round the result before you compare it: (arrondi x 6)
parameter-changed-in-vain = "{ $word }" only changes inside this word, where nothing uses it. The variable that you give the word does not change.
    .help = End the word with (renvoyer { $word }) and keep its result with "mettre", or change the outer variable by its own name.
variable-only-hides = Here, "variable" makes another variable "{ $word }", which nothing uses. The first one does not change.
    .help = To change the first one, write (mettre { $word } …).
bad-count = Nothing can be repeated { $found } times.
    .help = Give a whole number, from 0 up: (repeter 3 (avancer))
count-without-value = The number of times is missing: what follows "repeter" gives no value.
    .help = Write a number, as in (repeter 3 (avancer)). If one of your words works it out, it must give it back, not write it.
bad-limit = { $word } is { $found }, which is not the size of a world.
    .help = Give it a whole number from 1 up, or non for an open world.
out-of-range = "{ $word }" finds no place number { $found }.
    .help =
        { $length ->
            [0] There is no place at all: check first that it is not empty.
           *[other] The places go from 0 to { $last }.
        }
division-by-zero = Nothing can be divided by zero.
    .help = Check the divisor with a si before you divide.
no-real-result = "{ $word }" has no real result for { $found }.
    .help = Bambin has no complex numbers: check the number first.
port-expected = "{ $word }" does not know what to do with { $found }.
    .help = To write several things in a row, use ecrire.
program-error = The program reports an error: { $text }
kind-number = a number
kind-finite = a finite number
kind-integer = a whole number
kind-integer-between = a whole number from { $least } to { $most }
kind-natural = a whole number from 0 up
kind-positive = a whole number from 1 up
kind-radix = a base from 2 to 36
kind-boolean = oui or non
kind-text = a text in quotation marks
kind-character = a character
kind-character-code = the number of a character
kind-symbol = a symbol
kind-procedure = a procedure
kind-pair = a pair or a list that is not empty
kind-list = a list
kind-longer-list = a longer or deeper list
kind-association-list = a list of pairs
kind-port = a port
kind-input-port = an input port
kind-string-port = a port opened by open-output-string
kind-destination = #f, #t, a port or a text
kind-vector = a vector
kind-object = the name of an object
kind-direction = nord, est, sud or ouest
kind-side = devant, derriere, gauche or droite
kind-position = a cell, such as '(2 3)
kind-coordinates = 'plateau, 'rues or 'feuille

## A program's files

world-has-procedures = I only take the world of "{ $file }". What it does at each tick, Pop or Wizz is left out.
    .help = To keep that too, run this file as a program, or read it with "load".
no-files = Here, a program cannot open the file "{ $file }".
    .help = Write your whole program in one place.
file-denied = You may not use the file "{ $file }".
    .help = Choose an ordinary file, in the folder where you are working.
file-not-found = I cannot find the file "{ $file }".
    .help = Check its name, and put it in the same folder as your program.
file-not-read = I cannot read the file "{ $file }": { $cause }
file-not-written = I cannot write the file "{ $file }": { $cause }
    .help = Check that its folder exists.
unknown-world-extension = I cannot save a world under the name "{ $file }".
    .help = End the name with .scm or .wld.
would-overwrite-program = The file "{ $file }" holds a program, which I will not erase.
    .help = Choose another name for your world.
file-not-replaced = I will not replace the file "{ $file }": { $cause }.
    .help = Choose another name for your world.
load-too-deep = The file "{ $file }" seems to load itself without end.
    .help = Remove the order that loads it a second time.
output-failed = I can no longer show what the program writes: { $cause }

## Limits

action-limit = Your program seems not to stop: the turtle has already done { $limit } actions.
    .label = it had got to here
    .help = Check that the condition of your loop becomes false in the end.
time-limit = Your program seems not to stop: it has been computing for too long.
    .label = it had got to here
    .help = Check that your loop changes something on each turn, and that it can end.
indivisible-limit = This is too much computing to do in one go.
    .label = it had got to here
    .help = Use smaller numbers or lists, or do the work bit by bit, in a loop.
not-a-definition = While the program runs, you can only change its words and its variables.
    .label = this is not a definition
    .help = Put these actions in a word, with apprendre, or start the program again.
changed-actions = While the program runs, you cannot add, move or remove one of its actions.
    .label = the actions change here
    .help = Put these actions in a word, with apprendre, or start the program again.
computed-definition = This value cannot be computed while the program runs.
    .label = it would have to run
    .help = Write the value itself, or start the program again.
redefined-syntax = The program was prepared with the old meaning of { $word }, which can no longer change.
    .label = the new meaning is here
    .help = Start the program again, or choose another name.
timeout = The check took too long, so it stopped without a mark.
depth-limit = Your program seems not to stop: more than { $limit } calls are waiting to end.
    .label = it had got to here
    .help = A word that calls itself needs a si to make it stop.
data-too-deep = This comparison seems not to stop: the values nest too deep.
    .help = Check that a vector does not hold itself.
memory-limit = Your program needs too much memory. Perhaps it never stops?
    .label = it had got to here
    .help = Check that no list, text or number grows without end.
output-limit = Your program seems not to stop: it has written too much already.
    .label = it had got to here
    .help = Check that the loop that writes can end.
interrupted = The program was interrupted.
    .label = it had got to here
internal = Bambin ran into a problem, and it is not your fault.
    .help = Show this program to an adult, who can report it to Bambin's authors.

## In an application's own Steel engine

steel-failed = A function of the application failed: { $cause }
engine-busy = Another thread is compiling a Bambin program in this engine.
other-engine = This turtle was not registered in this engine, or the engine lacks Steel's library.
macro-in-script = A Steel script cannot redefine "{ $word }".
    .help = Choose another name, or run this program with Turtle::run.
local-in-script = In a Steel script, "{ $word }" is local here, and cannot stand for the global of that name.
    .help = Choose another name, or run this program with Turtle::run.
outdated-in-script = "{ $word }" uses "{ $name }", which a later Steel script has made anew.
    .help = Teach "{ $word }" again, or change "{ $name }" with mettre.
variable-in-macro = In a Steel script, a macro cannot make its own local variable "{ $name }" with one of Bambin's words.
    .help = Use {"define"} or {"let"} in the macro, or run this program with Turtle::run.
world-in-script = A Steel script cannot put an earlier world back in "monde".
    .help = Run this program with Turtle::run.
not-the-programs = "{ $word }" belongs to the application: you cannot change it.
value-too-deep = This value holds itself, or nests too deeply: it cannot pass between the program and the application.
no-change-in-place = Here, a pair or a text cannot be changed.
    .help = Build a new value, for example with cons or string-append.
