## What was handed in

archive-damaged = “{ $file }” is not a whole .zip archive.
    .help = Its download may have been interrupted: it must be fetched again.
archive-empty = The archive “{ $file }” is empty.
archive-too-large = The archive “{ $file }” is over { $limit } MiB, as it is or once unpacked.
    .help = Unpack it, then grade the folder.
archive-too-many = The archive “{ $file }” holds more than { $limit } files.
    .help = Unpack it, and keep only the programs.
copies-too-large = This folder holds more than { $entries } files, or more than { $limit } MiB of programs.
    .help = Check that it is the right folder, or grade one class at a time.
copies-unknown-ids = { $count ->
        [one] One of its programs is
       *[other] { $count } of its programs are
    } not for an exercise of this course: { $ids }.
copies-same-name = { $count } pupils are called “{ $name }”: their number in Moodle tells them apart.
copies-signed-twice = Several files are signed “{ $name }”: { $files }. They count as one pupil. If they are namesakes, change the name written in one of them.

## The report on the class

# Stands between the units and the decimals: 12.5.
class-decimal-sign = {"."}
class-summary = { $pupils ->
        [0] No pupil was found in these files.
       *[other] { $pupils } { $pupils ->
            [one] pupil
           *[other] pupils
        }, { $exercises } { $exercises ->
            [one] exercise
           *[other] exercises
        }. Mean: { $mean } out of 20.
    }
class-set-aside = { $count ->
        [one] 1 file was
       *[other] { $count } files were
    } set aside: the report says why.
class-unseen = { $count ->
        [one] 1 program that passes fails
       *[other] { $count } programs that pass fail
    } in an unseen world.
class-alike = { $count ->
        [one] 1 program was
       *[other] { $count } programs were
    } handed in word for word by several pupils.
class-legend = ✓ passed · 0 to 1: the share of goals met · a dot: nothing handed in · * fails in an unseen world · = same text as another pupil · ? not graded · ! a file was set aside
class-heading-ungraded = Programs that were not graded, and count 0 for now
class-heading-unseen = Learnt by heart? These programs fail in an unseen world
class-heading-alike = Copied? These pupils handed in the same text
class-unseen-world = world { $seed }, to replay with “bambin check” and “--seed { $seed }”
class-tally = { $handed ->
        [0] no program handed in
       *[other] passed by { $passed } of { $handed }
    }
column-pupil = Pupil
column-mark = Mark out of 20

## The page handed back to a pupil

pupil-mark = Your mark: { $mark } out of 20. Exercises passed: { $passed } of { $count }.
pupil-not-final = One of your programs could not be graded, through no fault of yours: this mark may still go up.
pupil-programs = Your programs
pupil-missing = The exercises that you did not hand in
pupil-score = { $score } out of 1
pupil-best-of = You handed in { $attempts } versions: the best one counts.

## Worksheets

sheet-name = Name:
sheet-worlds = The world changes: your program must pass in all { $worlds } worlds.
sheet-starter = To start with
sheet-program = Your program
