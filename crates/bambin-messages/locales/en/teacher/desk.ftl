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
desk-no-title = The exercise has no title yet.
desk-no-start = The starting world is not drawn yet.
desk-no-end = The exercise has no end yet.
    .help = Play the solution, or draw the end.
desk-no-aspect = Nothing is compared at the end.
    .help = Tick at least one box under “What must match the model”.
desk-nothing-to-do = The pupil has nothing to do: an empty program already passes.
    .help = The end must differ from the start in something that you compare.
desk-usual-goal = Everything is as in the model
desk-no-program = The program to predict is not written yet.
desk-usual-cell = On which cell does the turtle stop?
desk-usual-output = What does this program write?
desk-example-function =
    (exercice
      (format 3)
      (titre "Three times")
      (consigne "Teach the word (triple n), which gives three times n.")
      (essais 5)
      ; Each trial draws another number.
      (preparer (variable n (+ 2 (hasard 20))))
      ; "appeler" tries the pupil's word on that number.
      (but "The word gives three times its number" (egal? (appeler 'triple n) (* 3 n))))
    .file = function
    .solution = (apprendre (triple n) (* 3 n))
desk-example-list =
    (exercice
      (format 3)
      (titre "The sum")
      (consigne "The word (demander) gives you a list of numbers. Write their sum.")
      (essais 5)
      ; Each trial draws another list, which "repondre" gives to the pupil.
      (preparer
        (variable numbers (list (hasard 50) (hasard 50) 60))
        (repondre numbers))
      (but "The sum is written" (a-ecrit? (apply + numbers))))
    .file = sum
    .solution = (ecrire (apply + (demander)))
