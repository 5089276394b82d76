## The teacher's desk

desk-prepare = Prepare
desk-give = Give out
desk-grade = Mark
desk-courses = Your courses
desk-cancel = Cancel
desk-line = line { $line }
desk-crashed = Bambin stopped in the middle of this job. Your course has not changed: try again.
desk-not-kept = This browser refuses to keep your course. Save it as a .zip before you close the page.
desk-not-read = “{ $file }” cannot be read. If it is a folder, choose it with the button for folders.
desk-unreadable-courses = { $count ->
        [one] A course kept here is damaged, or comes from a newer Bambin. It is neither shown nor erased.
       *[other] { $count } courses kept here are damaged, or come from a newer Bambin. They are neither shown nor erased.
    }

## The course

desk-your-course = Your course
desk-untitled = Untitled course
desk-course-title = Course title
desk-title-help = Pupils' work bears this title, so keep it once the course is given out.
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
desk-delete-sure = Delete “{ $title }” and its solution for good?
desk-verifying = Verifying…
desk-proven = ✓ Verified: your solution passes.
desk-unproven = No solution: nothing proves yet that the exercise can be done.

## The files of a course

desk-files = Files
desk-save = Save the course (.zip)
desk-saved = This archive holds your solutions, so keep it to yourself. For pupils, go to “Give out”.
desk-open = Open a .zip or exercises
desk-open-folder = Open a course's folder
desk-new = New course
desk-opened = The course “{ $title }” is open.
desk-added = These files are now in “{ $title }”.
desk-replace-sure = The course already holds another version of: { $files }. Replace it?
desk-forget = Erase from this computer
desk-forget-sure = Erase “{ $title }” from this computer? Only the files that you have saved will remain.
desk-kept-help = This browser keeps your courses and their solutions, with no password. If pupils use it, save the course, then erase it from here.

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
desk-play-banner = Drive the turtle to the end. Pupils will not get this program.
desk-draw-end = Draw the end
desk-end-banner = Draw the world as the pupil must leave it.
desk-forget-end = Forget the drawn end
desk-solution = Your solution
desk-texts = What the pupil reads
desk-exercise-title = Exercise title
desk-instructions = Instructions
desk-goal = The goal, in a few words (optional)
desk-hint = Hint { $number } (optional)
desk-add-hint = Add a hint
desk-rules = The rules
desk-aspects = What must match the model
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
desk-rules-help = If you tick no allowed word, all are allowed. Your solution must follow these rules too.
desk-file = Save the exercise
desk-filed = “{ $title }” is saved.
desk-not-filed = The exercise is not saved: first mend what is shown in red.
desk-abandon = Give up
desk-abandon-sure = Give up what you have just changed in this exercise?
desk-source-help = This exercise holds more than the form can write, so here are its text and that of its solution.

## Giving out

desk-giving-help = Neither the link, nor the page, nor the sheets hold your solutions. If you change the course, give it out again.
desk-faulty = “{ $title }” fails its verification. Mend it under “Prepare” before you give the course out.
desk-link = A link
desk-link-help = To paste in your school's portal or in Moodle. It holds the whole course.
desk-link-local = This page was opened from a disk, so the link only works where it lies in the same place. Give out the course's page instead.
desk-make-link = Make the link
desk-link-field = The course's link
desk-copy = Copy the link
desk-copied = The link is copied.
desk-not-copied = The browser refuses to copy the link. It is selected: copy it with Ctrl+C.
desk-page = A page
desk-page-help = One file, which opens on your course with a double click, with no Internet.
desk-save-page = Save the course's page
desk-try = Try it as a pupil
desk-no-page = The file bambin.html, which should be beside this page, cannot be read. Check the connection, or give out the link.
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
desk-marks-help = The pupils' work does not leave this computer, and the browser keeps no mark: save them before you close the page.
desk-marking = Marking
desk-reading = Reading the files…
desk-progress = Programs marked: { $done } of { $total }
desk-stop = Stop marking
desk-back = Back to the class
desk-save-marks = Save every report (.zip)
desk-save-table = Save the table (.csv)
desk-marks-file = { $course } - marks
desk-close-marks = Close the results
desk-starts-in-blocks = Pupils start with blocks
