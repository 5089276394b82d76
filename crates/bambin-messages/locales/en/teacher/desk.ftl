## The page's desk

desk-empty = This course has no exercise yet.
    .help = Add one, or open the course that your pupils followed.
desk-no-course = There is neither a course nor an exercise in “{ $file }”.
    .help = Choose a course's archive, its folder, or exercises in .scm files.
desk-no-work = There is no course in “{ $file }”, and no work to mark for “{ $course }”.
    .help = The desk opens a course's archive, a Moodle archive and .bambin files. A world or a program opens in the Workshop.
desk-work-refused = “{ $file }” is not marked. { $reason }
desk-nothing-to-mark = There is no course in “{ $file }”, and yours has no exercise to mark yet.
    .help = If this is your pupils' work, first open the course that they followed. A world or a program opens in the Workshop.
desk-left-aside = { $count ->
        [one] “{ $file }” is of no use to this course, so it is left out.
       *[other] { $count } files, such as “{ $file }”, are of no use to this course, so they are left out.
    }
desk-unreadable = “{ $file }” is damaged in the archive, or protected by a password.
desk-too-large = These files are larger than { $limit } MiB.
    .help = Take out photos and videos, or mark one class at a time.
desk-loads-solution = The exercise “{ $exercise }” loads “{ $file }”, so pupils would get a solution.
    .help = Put what the exercise needs in another file.
desk-no-title = The exercise has no title yet.
desk-no-start = The starting world is not drawn yet.
desk-no-end = The exercise has no end yet.
    .help = Play the solution, or draw the end.
desk-no-aspect = Nothing is compared at the end.
    .help = Tick at least one box under “What must match the model”.
desk-nothing-to-do = The pupil has nothing to do: an empty program already passes.
    .help = The end must differ from the start in something that you compare.
desk-usual-goal = Everything is as in the model
