## Help

command-check = Tries a program on every world of an exercise
    .exercise = The exercise's file
    .program = The program to try: a .scm or .gvr file
    .seed = Replays only the world with this number
    .trace = Saves as JSON the first trial that fails, or else the first one
    .examples =
        bambin check harvest.scm lea.scm
        bambin check harvest.scm lea.scm --seed 3
command-grade = Grades the programs of a whole class
    .exercise = The exercise's file
    .folder = The folder of programs, with its subfolders
    .out = The folder in which to write notes.json, notes.csv and index.html
    .jobs = How many programs are graded at once: one for each core
    .deadline = Gives up on a program after this real time, or never with 0
    .examples = bambin grade harvest.scm class --out marks
command-verify = Verifies an exercise: its solution passes, the starter and the empty program fail
    .exercises = The exercises; the solution of NAME.scm is in NAME.solution.scm
    .examples = bambin verify harvest.scm
command-new = Creates an exercise to edit, with its solution
    .name = The name of the exercise
    .examples = bambin new harvest
command-learn = Learn to program, one exercise after another
    .number = The number of an exercise; by default, the first one left to do
    .dir = The folder of your programs: cours-bambin by default
    .list = Lists the exercises
    .examples =
        bambin learn
        bambin learn 5 --dir lea

## check, verify and new

exercise-at-fault = This mistake is in the exercise, not in the pupil's program.
    .help = Show this message to whoever wrote the exercise.
check-replay = To see world { $seed } again, step by step:
check-world-passed = Your program passes in world { $seed }.
check-world-failed = Your program does not pass yet in world { $seed }.
world-start = World { $seed }, at the start
world-only-start = At the start
program-wrote = Your program wrote:
verify-sound = ✓ { $file }: the solution passes in { $worlds } { $worlds ->
        [one] world
       *[other] worlds
    }, the starter and the empty program fail.
verify-unsound = ✗ { $file }: needs mending.
verify-no-solution = This exercise has no solution beside it.
    .help = Write it in the file "{ $file }".
new-exists = The file "{ $file }" already exists, and Bambin leaves it alone.
    .help = Choose another name.
new-done =
    The exercise is in { $exercise }, and its solution in { $solution }.
    Edit them, then run: bambin verify { $exercise }

## grade

cause-not-a-folder = it is a file, not a folder
folder-not-created = The folder "{ $file }" cannot be created: { $cause }.
grade-no-folder = The folder "{ $file }" cannot be opened: { $cause }.
    .help = Give the folder that holds the programs. For a single program, use "bambin check".
grade-link = "{ $file }" is a link that does not lead to a file in the folder.
grade-progress = Grading
grade-ungraded = { $count ->
        [one] 1 program
       *[other] { $count } programs
    } could not be graded: the report says why.
grade-ignored = { $count ->
        [one] 1 other file was
       *[other] { $count } other files were
    } set aside: see the list in the report.
grade-report = The report: { $page }
worker-died = The process that was grading this program stopped abruptly.
    .help = Grade again, or try this program with "bambin check".
worker-late = The process that was grading this program did not answer in time.
    .help = Grade again, or try this program with "bambin check".
worker-not-started = A grading process cannot be started: { $cause }.

## learn

learn-heading = Exercise { $number } of { $count }: { $title }
learn-world = { $worlds ->
        [1] The world
       *[other] The first of { $worlds } worlds
    }
learn-hint = Hint { $number } of { $count }:
learn-file = Your program is already started in { $file }: open that file in a text editor, change it, then save it.
learn-starter-fails = For now, the starter program stops on this message:
learn-not-here = This is not where you write your program. Leave this window open, and open the file { $file } in a text editor.
learn-keys = t (task), h (hint), r (replay), l (list), q (quit), then Enter
learn-keys-done = Press Enter to go on, or type r (replay), l (list), q (quit)
learn-score = Exercises passed: { $done } of { $count }. Each one opens with its number.
learn-no-such = The exercises of the course go from 1 to { $count }.
learn-goodbye = See you soon! "bambin learn" will carry on from where you are.
learn-finished = Well done, you have finished the whole course! To do an exercise again, give its number: bambin learn 1
progress-newer = The file "{ $file }" comes from a newer Bambin.
    .help = Upgrade Bambin to go on with the course.
progress-damaged = The file "{ $file }", which remembers where you are, is damaged.
    .help = Delete it: your programs are kept, and those that pass will count again.
