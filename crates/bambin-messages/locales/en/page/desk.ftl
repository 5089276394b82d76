## The teacher's desk

desk-prepare = Prepare
desk-give = Give out
desk-grade = Mark
desk-courses = Your courses
desk-lock = Lock
desk-not-kept = This browser refuses to keep your course. Save it as a .zip before you close the page.
desk-not-read = “{ $file }” cannot be read. If it is a folder, choose it with the button for folders.
desk-unreadable-courses = { $count ->
        [one] A course kept here is damaged, or comes from a newer Bambin. It is neither shown nor erased.
       *[other] { $count } courses kept here are damaged, or come from a newer Bambin. They are neither shown nor erased.
    }

## The code

desk-gate = The teacher's desk
desk-gate-new = A new desk
desk-code-first = Here you prepare your courses, give them out and mark the work. Choose a code of two or three words to keep pupils out. It encrypts your courses.
desk-code-heir = The courses already prepared in this browser will go under this code.
desk-code-help = The desk is locked. Type your code to open it.
desk-code-lost = A new code opens an empty desk, where you can open the .zip of your courses. The old desk stays here, under its old code.
desk-code = Your code
desk-code-new = New code (at least { $count } characters)
desk-code-again = The same, once more
desk-code-short = This code is too short: it needs at least { $count } characters.
desk-code-easy = A pupil could guess this code. Choose two or three words instead.
desk-code-differs = The two codes are not the same.
desk-code-wrong = This code does not open the desk.
desk-code-taken = This code is not available. Choose another.
desk-code-not-kept = The code cannot change while this browser refuses to keep your courses.
desk-code-checking = One moment…
desk-code-choose = Choose this code
desk-code-forgotten = I forgot my code
desk-code-known = I already have a code
desk-code-change = Change the code
desk-code-changed = Your code is changed.
desk-unlock = Open the desk
desk-files-wait = { $count ->
        [one] “{ $file }” will open next.
       *[other] { $count } files, such as “{ $file }”, will open next.
    }

## The course

desk-untitled = Untitled course
desk-course-title = Course title
desk-starts-in-blocks = Pupils start with blocks
desk-take-built-in = Take Bambin's whole course
desk-chapter = Chapter { $number }
desk-chapter-title = Title of chapter { $number }
desk-chapter-up = Move chapter { $number } up
desk-chapter-down = Move chapter { $number } down
desk-chapter-remove = Remove chapter { $number }, and keep its exercises
desk-chapter-empty = This chapter has no exercise yet.
desk-add-chapter = Add a chapter
desk-create = Make an exercise
desk-add-built-in = Add Bambin's exercises
desk-library = Bambin's exercises
desk-library-taken = They are all in your course already.
desk-add-chosen = Add to the chapter
desk-built-in = One of Bambin's exercises
desk-up = Move “{ $title }” up
desk-down = Move “{ $title }” down
desk-remove = Take “{ $title }” out of the course
desk-edit = Change
desk-edit-named = Change “{ $title }”
desk-spare = Your exercises outside the course
desk-put-back = Put back in the course
desk-delete = Delete
desk-verifying = Verifying…
desk-proven = ✓ Verified: your solution passes.
desk-unproven = No solution: nothing proves yet that the exercise can be done.
desk-computed = ✓ Verified: Bambin computes the right answer.
desk-counting = Level and weight
desk-is-level = It is a further level of the exercise above: the best one counts
desk-weight = Weight
desk-bad-weight = Write a number above 0, and { $most } at most. The weight has not changed.
desk-as-text = Write an exercise as text
desk-example = { $example ->
        [function] Ask for a function
       *[list] Give a list
    }
desk-kind = The pupil must
desk-kind-choice = { $kind ->
        [cell] predict the cell on which the turtle stops
        [output] predict what a program writes
       *[model] write a program
    }
desk-shown = The program to predict
desk-shown-field = Its text
desk-shown-play = Write it with the turtle
desk-shown-help = The pupil reads it, answers, then sees it run. Only the first answer counts.
desk-right-answer = The right answer is “{ $answer }”.
desk-question = The question (optional)
desk-hidden = Hide the model until a success
desk-starter = Starter program (optional)
desk-starter-help = To lock it, put what the pupil may change between braces.

## The files of a course

desk-files = Files
desk-save = Save the course (.zip)
desk-saved = This archive holds your solutions, so keep it to yourself. For pupils, go to “Give out”.
desk-open = Open a .zip or exercises
desk-open-folder = Open a course's folder
desk-new = New course
desk-opened = The course “{ $title }” is open.
desk-same-or-new = For your pupils, is “{ $title }” still the same course?
desk-same-or-new-help = As the same course, it will replace the one that they have when you give it out, even under another title, and they will keep their work. A new course will come beside the old one.
desk-same-course = Go on with the same course
desk-new-course = Make it a new course
desk-web-page = “{ $file }” is a web page, which the desk does not open. A course's page is made for pupils, without your solutions. Open instead the .zip that “Save the course” gave you.
desk-added = These files are now in “{ $title }”.
desk-replace-sure = The course already holds another version of: { $files }. Replace it?
desk-replace = Replace
desk-forget = Erase from this computer
desk-forget-sure = Erase “{ $title }” from this computer? Only the files that you have saved will remain.
desk-forgotten = “{ $title }” is erased from this computer.
desk-restore = Put it back
desk-kept-help = This browser keeps your courses under your code. Save them as a .zip too, so that you have them even without it.

## An exercise

desk-start = The start
desk-start-help = Place the turtle, the walls and the objects.
desk-start-picture = The world at the start
desk-draw-start = Draw the start
desk-start-banner = Draw the world in which the pupil starts.
desk-end = The end
desk-end-help = Play the solution with the large buttons: the world that it leaves is the model. You can also draw it.
desk-end-picture = The world at the end
desk-play = Play the solution
desk-solution-banner = Drive the turtle to the end. Pupils will not get this program.
desk-draw-end = Draw the end
desk-end-banner = Draw the world as the pupil must leave it.
desk-end-fixed = This model is fixed: every solution must lead to it.
desk-forget-end = Forget the drawn end
desk-take-end = Take the end of my solution
desk-end-stale = Your solution does not lead to the model on show. Take its end as the new model, or play it again.
desk-sizes-differ = The start is { $start } cells, and the end { $end }. Give them the same size, or forget this end.
desk-done = Done
desk-solution = Your solution
desk-texts = What the pupil reads
desk-exercise-title = Exercise title
desk-instructions = Instructions
desk-goal = The goal, in a few words (optional)
desk-hint = Hint { $number } (optional)
desk-add-hint = Add a hint
desk-rules = The rules
desk-aspects = What must match the model
desk-grounds-differ = The start and the end must both be sheets, or both be boards. Change one of them, or forget this end.
desk-aspect = { $aspect ->
        [position] the turtle's cell
        [direction] her direction
        [objets] the objects
        [sac] the bag
        [couleurs] the painted cells
       *[traits] the lines
    }
desk-permitted = Allowed words
desk-required = Required words
desk-size = Most orders written (optional)
desk-bad-size = Write the most orders in digits, from 1 to { $most }, or leave the field empty.
desk-rules-help = If you tick no allowed word, all are allowed. Your solution must follow these rules too.
desk-file = Save the exercise
desk-filed = The exercise “{ $title }” is saved.
desk-not-filed = The exercise is not saved: first mend what is shown in red.
desk-abandon = Give up
desk-abandoned = You gave up the exercise. The “Undo” arrow takes you back to it.
desk-closed-elsewhere = This exercise has just been closed in another tab. If the course is still there, “History” gives you the exercise back as you left it.
desk-source-help = This exercise holds more than the form can write, so here are its text and that of its solution.

## Giving out

desk-giving-help = None of these holds your solution files. If you change the course, give it out again.
desk-faulty = “{ $title }” fails its verification. Mend it under “Prepare” before you give the course out.
desk-unfinished = The exercise “{ $title }” is still being written. Pupils will not get what you have not saved under “Prepare”.
desk-link = A link
desk-link-help = To paste in your school's portal or in Moodle. It holds the whole course.
desk-link-local = This page was opened from a disk, so the link only works where it lies in the same place. Give out the course's page instead.
desk-link-long = This link has { $length } characters. Beyond about { $limit }, Moodle or your school's portal may show an error in its place. Give out the course's page or the Moodle activity instead.
desk-make-link = Make the link
desk-link-field = The course's link
desk-page = A page
desk-page-help = One file, which opens on your course with a double click, with no Internet.
desk-save-page = Save the course's page
desk-try = Try it as a pupil
desk-course-banner = You see the course as a pupil does. Nothing that you do here is kept.
desk-return = Back to the desk
desk-no-page = The file bambin.html, which should be beside this page, cannot be read. Check the connection, or give out the link.
desk-package = A Moodle activity
desk-package-help = To upload to a “SCORM package” activity, whose grade and attempt settings stay as they are. Moodle knows each pupil, and keeps their work and their mark.
desk-save-package = Save the SCORM package
desk-sheets = Worksheets
desk-sheets-help = One exercise on each A4 page: the instructions, the world, the model and room to write.
desk-print = Print the sheets
desk-save-sheets = Save the sheets
desk-sheets-file = { $course } - sheets

## Marking

desk-copies = The pupils' work
desk-drop = Drop here the Moodle archive, or the .bambin files handed in for “{ $course }”.
desk-no-course-yet = First you need the course that your pupils followed. Open yours under “Prepare”, or take Bambin's.
desk-choose-copies = Choose the files
desk-choose-folder = Choose their folder
desk-marks-help = The pupils' work does not leave this computer. Marks stay under your code while this page is open: save them before you close it.
desk-marks-wait = Marks are waiting in this page. Only the code of their desk shows them.
desk-reading = Reading the files…
desk-progress = Programs marked: { $done } of { $total }
desk-stop = Stop
desk-back = Back to the class
desk-save-marks = Save every report (.zip)
desk-save-table = Save the table (.csv)
desk-marks-file = { $course } - marks
desk-add-copies = Add more work
desk-course-changed = The course has changed since this marking.
desk-mark-again = Mark again
desk-close-marks = Close the results
desk-close-sure = Close the results? Only the marks that you have saved will remain.
desk-drop-marks = Erase these results

## A course's history

desk-history-help = Here are the versions of this course, the latest first, even those that you undid. Taking one back does not erase the others.
desk-version = { $what } ({ $count ->
        [0] empty course
        [one] 1 exercise
       *[other] { $count } exercises
    })
desk-version-first = Start of the course “{ $title }”
desk-version-writing = Exercise “{ $title }” being written: { $part ->
        [opened] opened
        [start] start drawn
        [end] end changed
        [solution] solution played
        [title] title changed
        [instructions] instructions changed
        [goal] goal changed
        [hints] hints changed
        [text] text changed
       *[rules] rules changed
    }
desk-version-saved = Exercise “{ $title }” saved
desk-version-renamed = Course renamed “{ $title }”
desk-version-added = Exercises added
desk-version-removed = Exercise removed
desk-version-files = Files of the course changed
desk-version-chapters = Chapters or order of exercises changed
desk-version-settings = Settings of the course changed
desk-version-current = Current version
desk-version-restore = Take this version back
desk-no-title-yet = untitled
