## Help

command-check = Tries a program on every world of an exercise
    .exercise = The exercise: a file, bambin:NUMBER, or a course if the program is named after one of its exercises
    .program = The program to try: a .scm or .gvr file
    .seed = Replays only the world with this number
    .trace = Saves as JSON the first trial that fails, or else the first one
    .examples =
        bambin check harvest.scm lea.scm
        bambin check harvest.scm lea.scm --seed 3
command-grade = Grades the programs of a whole class
    .course = The folder of a course, bambin: for Bambin's own course, or one exercise
    .copies = The folder of the pupils' work, or its .zip archive
    .out = The folder in which to write the reports
    .unseen_from = The number of the first unseen world, for a course: 1001 by default
    .jobs = How many programs are graded at once: one for each core
    .deadline = Gives up on a program after this real time, or never with 0
    .examples =
        bambin grade year-7 moodle.zip --out marks
        bambin grade harvest.scm class --out marks
command-sheet = Prepares worksheets to print, one exercise a page
    .course = The folder of a course, bambin: for Bambin's own course, or one exercise
    .out = The .html file to write
    .examples = bambin sheet year-7 --out sheets.html
command-verify = Verifies an exercise: its solution passes, and it cannot be passed without work
    .exercises = The exercises, or the folder of a course; the solution of NAME.scm is in NAME.solution.scm
    .examples =
        bambin verify harvest.scm
        bambin verify year-7
command-new = Creates an exercise to edit, with its solution
    .name = The name of the exercise
    .from = The exercise or the course to copy: bambin:NUMBER, bambin:, a file or a folder
    .examples =
        bambin new harvest
        bambin new year-7/2-bridge --from bambin:08-le-grand-pont
command-handout = Prepares the folder of a course for pupils, without its solutions
    .course = The folder of the course, or one exercise
    .out = The folder to give to pupils; with --scorm, the .zip file
    .scorm = Makes a SCORM package for Moodle, with this bambin.html page
    .examples =
        bambin handout year-7 --out for-pupils
        bambin handout year-7 --scorm bambin.html --out year-7.zip
command-learn = Learn to program, one exercise after another
    .number = The number of an exercise; by default, the first one left to do
    .course = The folder of the course to follow; by default, Bambin's own course
    .dir = The folder of your programs: cours-bambin by default
    .list = Lists the exercises
    .hand_in = Gathers your programs in the file NAME.bambin
    .resume = Takes up the work that is kept in a .bambin file, or in another folder
    .examples =
        bambin learn
        bambin learn 5 --dir lea
        bambin learn --course year-7 --hand-in Lea
        bambin learn --course year-7 --resume Lea.bambin

## check, verify and new

exercise-at-fault = This mistake is in the exercise, not in the pupil's program.
    .help = It is for whoever wrote the exercise to mend it.
check-replay = To see world { $seed } again, step by step:
check-world-passed = Your program passes in world { $seed }.
check-world-failed = Your program does not pass yet in world { $seed }.
world-start = World { $seed }, at the start
world-only-start = At the start
program-wrote = Your program wrote:
shown-program-wrote = The program wrote:
verify-sound = ✓ { $file }: the solution passes in { $worlds } { $worlds ->
        [one] world
       *[other] worlds
    }, the starter and the empty program fail, and writing every number or every name is not enough.
verify-prediction = ✓ { $file }: the right answer is “{ $answer }”.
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
    .help = Give the folder of the pupils' work, or its .zip archive. For a single program, use "bambin check".
grade-progress = Grading
grade-report = The report: { $page }
worker-not-started = A grading process cannot be started: { $cause }.

## learn

learn-owner = This folder holds the work of { $owner }. If that is not you, quit and start again with --dir and your first name.
learn-renamed = You have work on the course “{ $title }”. If this is that course under a new title, quit and start again with --resume { $folder }
learn-heading = Exercise { $number }: { $title }
learn-chapter = { $title }: { $labels }
learn-hint = Hint { $number } of { $count }:
learn-file = Open { $file } in an editor, change it, then save.
learn-file-briefly = Your program: { $file }
learn-starter-fails-briefly = For now, it stops on an error: type r to see it.
learn-no-hint = This exercise has no hint.
learn-starter-fails = For now, the starter program stops on this message:
learn-practice = Your try
learn-tried = You tried: { $order }
learn-prediction-stays = This is only a try: your first answer is still the only one that counts.
learn-only-a-try = This is only a try, and t puts everything back. Your program goes in { $file }.
learn-keys =
    Try an order, such as (tourner-droite), or type t (task), h (hint),
    r (replay), l (list), q (quit), then Enter
learn-keys-more = Press Enter to see what follows
learn-keys-predict =
    Type your answer, or h (hint), l (list), open 3 (to go to exercise 3),
    q (quit), then Enter
learn-keys-confirm = Type ok to keep it, or another answer
learn-predict-cell = Give the column and then the row of the cell, like this: 3 2
learn-proposal = Your answer is “{ $answer }”. You will not be able to change it.
learn-keys-done =
    Press Enter to go on, or type hand-in (to hand in your work),
    r (replay), l (list), q (quit)
learn-score = Exercises passed: { $done } of { $count }. Each one opens with its number.
learn-no-such = The exercises of the course go from 1 to { $last }.
learn-in-course = “{ $file }” is the course's own folder: your programs cannot go there.
    .help = Choose another folder with --dir.
learn-goodbye = See you soon! Next time, you will carry on from where you are.
learn-finished =
    Well done, you have finished the whole course!
    Run your command again with a number to redo an exercise,
    or with --hand-in and your name to hand in your work.
progress-newer = The file "{ $file }" comes from a newer Bambin.
    .help = Upgrade Bambin to go on with the course.
progress-damaged = The file "{ $file }", which remembers where you are, is damaged.
    .help = Delete it: your programs are kept, and those that pass will count again.

## Handing in work and taking it up

hand-in-no-name = I need your name to hand in your work.
    .help = Write your first name and your surname just after “hand-in”.
hand-in-nothing = You have not written any program in “{ $file }” yet.
    .help = If your work is elsewhere, give the same --course and --dir as before.
hand-in-written = { $count ->
        [one] Your program is
       *[other] Your { $count } programs are
    } in “{ $file }”: that is the file to hand in. Exercises passed: { $passed }.
hand-in-other-pupil = The folder “{ $file }” holds the work of { $owner }, and this file that of { $pupil }.
    .help = Choose a folder of your own with --dir.
hand-in-unknown-id = This course has no exercise “{ $id }”: its program stays in the file.
resume-nothing = The folder “{ $file }” holds no work that “bambin learn” has started on these exercises.
hand-in-resumed = Programs taken up in “{ $file }”: { $count }. Exercises passed: { $passed }.
