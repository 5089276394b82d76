## A course, an exercise or a hand-in given to the wrong command

exercise-is-no-program = “{ $file }” is an exercise, not a program.
    .help = Try your program with “bambin check { $file } program.scm”, or look at the world with “bambin show { $file }”.
course-misplaced = “{ $file }” is a whole course.
    .help = Follow it with “bambin learn --course { $file }”, or draw its worlds with “bambin sheet { $file } --out sheets.html”.
hand-in-misplaced = “{ $file }” holds all of a pupil's work.
    .help = Take it up with “bambin learn --resume { $file }”, or grade it with “bambin grade”.
check-hand-in = “{ $file }” holds all of a pupil's work.
    .help = Grade it with “bambin grade { $course } { $file } --out marks”.
check-which = “{ $file }” is not named after any exercise of this course.
    .help = Give the exercise in place of the course, for example “{ $example }”.

## Copying a course

new-unsolved =
    The exercise is in { $exercise }.
    Write its solution in { $solution }, then run: bambin verify { $exercise }
new-course-done =
    The course is in { $folder }, with its solutions. Its file cours.scm gives the title and the chapters.
    Edit it, then run: bambin verify { $folder }
copy-outside = The exercise “{ $exercise }” loads “{ $file }”, which is not in its folder.
    .help = Put that file beside the exercise, so that they travel together.
copy-twice = Two different files would be copied under the name “{ $file }”.
    .help = Rename one of them.
handout-leftover = The folder already holds “{ $file }”, in which pupils might read a solution.
    .help = Hand the course out to a new folder, or move this file elsewhere.
handout-withdrawn = The folder still holds “{ $file }”, which is not part of the course.
    .help = Hand the course out to a new folder, or take this file out of it.
handout-older = The folder “{ $file }” holds a newer revision of this course, which I will not replace.
    .help = Start from the latest version of the course, or save a file of this one again to make it the latest.
handout-extension = A SCORM package is a .zip archive, and “{ $file }” is not named like one.
    .help = Try “{ $better }”.
handout-packed =
    The package { $file } holds the page and { $count ->
        [one] the exercise
       *[other] the { $count } exercises
    } of the course, and no solution file.
    In Moodle, upload it as it is to a “SCORM package” activity.
handout-done =
    The folder { $folder } holds { $count ->
        [one] the exercise
       *[other] the { $count } exercises
    } of the course, and no solution file.
    Pupils follow it with: bambin learn --course { $folder }

## Grading and printing a course

grade-unseen-alone = “{ $file }” is one exercise, and --unseen-from is only for a course.
    .help = Give the folder of the course, or leave out this option.
sheet-extension = Worksheets go in a web page, not in “{ $file }”.
    .help = Try “{ $better }”. Your browser can print it, or make a PDF of it.
sheet-done = { $count ->
        [one] The worksheet is
       *[other] The { $count } worksheets are
    } in { $file }: open that file in a browser to print it.

## Whose work it is

hand-in-folder-taken = The folder “{ $file }” holds the work of { $owner }, so I will not hand it in as { $pupil }.
    .help = Choose a folder of your own with --dir. If it is yours, correct your name in its file progression.json.
hand-in-namesake = The folder “{ $file }” and this file are both signed { $pupil }, but were started apart: they may be two pupils.
    .help = Take this file up in another folder, with --dir.
hand-in-unsigned-work = The folder “{ $file }” already holds a program for “{ $id }”, which may not be the work of { $pupil }.
    .help = Take this file up in another folder, with --dir. If that program is yours, then copy it to the new folder.
hand-in-other-title = This work was done for the course “{ $course }”: I am taking up those of its programs that have an exercise here.
