advice = Tip:

## The command line

usage-unknown-command = I do not know the command “{ $word }”.
    .help = Type “bambin help” to see every command.
usage-near-command = I do not know the command “{ $word }”.
    .help = Try “bambin { $near }”.
usage-file-alone = Tell me what to do with the file “{ $word }”.
    .help = Try “bambin { $command } { $word }”.
usage-unknown-option = “{ $call }” has no option “{ $argument }”.
    .help = Type “{ $call } --help” to see its options.
usage-near-option = “{ $call }” has no option “{ $argument }”.
    .help = Try “--{ $near }”.
usage-extra = “{ $argument }” is one too many.
    .help = If the name of a file has spaces in it, put it in quotes.
usage-extra-file = “{ $argument }” is one file too many.
    .help = “{ $call } --help” shows how it is done.
usage-extra-copies = “{ $argument }” is one file too many.
    .help = Put all the work in one folder or one .zip, and give its name after that of the course.
usage-missing = { $argument } is missing after “{ $call }”.
    .help = Type “{ $call } --help” to see how it is used.
usage-no-value = “{ $argument }” needs a value.
    .help = Type “{ $call } --help” to see how it is used.
usage-bad-value = “{ $value }” will not do for “{ $argument }”.
    .help = { $meaning }.
usage-takes-no-value = “{ $argument }” takes no value.
    .help = Remove “{ $value }”.
usage-conflict = “{ $argument }” does not go with “{ $other }”.
    .help = Keep one of the two.
usage-unclear = I do not understand this command.
    .help = Type “{ $call } --help” to see how it is used.

## Files

cli-file-not-found = I cannot find the file “{ $file }”.
    .help = Check its name, and the folder that you are in.
file-near = I cannot find the file “{ $file }”.
    .help = Try “{ $near }”.
cli-file-not-read = I cannot read “{ $file }”: { $cause }.
cli-file-not-written = I cannot write “{ $file }”: { $cause }.
cli-file-too-large = The file “{ $file }” is too large: it has more than { $limit } bytes.
    .help = Check that it is the right file, or cut it into several.
file-is-input = Writing “{ $file }” would erase a file that you gave me to read.
    .help = Choose another name.
file-held-open = Another program has “{ $file }” open, so I cannot replace it.
    .help = Close that file, then try again.
file-kept = The file “{ $file }” was already there: I kept it as “{ $copy }”.
# Goes into the name of a kept file: notes.old-1.csv
kept-name = old
too-large-to-write = I am not writing “{ $file }”: it would have more than { $limit } bytes, and I could not read it back.
    .help = Cut your world or your program into several.
cli-output-failed = I can no longer print: { $cause }.
cause-no-folder = its folder does not exist
cause-denied = you are not allowed to
cause-folder = it is a folder
cause-special = it is not an ordinary file
cause-full = there is no room left
cause-busy = another Bambin is writing in that folder
cause-held-open = another program has it open, and it must be closed first
cause-input = you gave it to me to read
cause-too-large = it would have more than { $limit } bytes
cause-name = that name will not do

## What files hold

gvr-misnamed = “{ $file }” holds a Guido van Robot program, but its name does not say so.
    .help = Save it under a name that ends in .gvr.
gvr-without-world = This program ran in an empty world.
    .help = Give it its own, for example: bambin run { $file } --world { $world }
program-in-other-language = “{ $file }” is a program in Python or Java, which Bambin cannot read.
    .help = Bambin reads only the worlds of RUR-PLE and Karel. Write the program again in Bambin (.scm) or in Guido van Robot (.gvr).
world-is-no-program = “{ $file }” is a world, not a program.
    .help = Write “--world { $file }” to put the turtle in it.
automata-are-no-program = “{ $file }” holds automata, not a program.
    .help = Load them in a program with (charger-automates "{ $file }").
not-a-world = “{ $file }” is not a world.
    .help = A world is a .wld, .w or .scm file.
world-extension = I cannot write a world in “{ $file }”.
    .help = End its name with .wld, .scm or .svg.
picture-extension = “{ $file }” is not the name of a picture.
    .help = Write a name that ends in .svg after --svg, such as “run.svg”.
world-too-wide = The world “{ $file }” is too large: a side has more than { $limit } cells.
    .help = Raise --max-world-side.
world-too-walled = The world “{ $file }” has more than { $limit } walls.
    .help = Raise --max-walls.
convert-extension = “{ $file }” only converts to .{ $extension }.
    .help = Try “{ $better }”.
lint-extension = I cannot lint “{ $file }”.
    .help = Give me a .scm, .gvr, .wld, .w or .gal file.
lint-verdict = { $file }: { $errors ->
        [0] no error
        [1] 1 error
       *[other] { $errors } errors
    }{ $warnings ->
        [0] {""}
        [1] , 1 warning
       *[other] , { $warnings } warnings
    }.

## Limits

memory-cap = Your program needs too much memory, and Bambin has to stop.
    .help = Check that no list, text or number grows without end.
