## What the world refuses

bump-edge = Ouch! The turtle is at the edge of the world and cannot go on.
    .help = { $advice }
bump-wall = Ouch! The turtle bumps into a wall.
    .help = { $advice }
bump-object = Ouch! The turtle's way is blocked by: { $object }.
    .help = { $advice }
bump-someone = Ouch! Someone is in the turtle's way.
    .help = { $advice }
bump-behind = Ouch! The turtle bumps into something as it backs up.
    .help = { $advice }
nothing-to-take = There is no "{ $object }" on cell ({ $x }, { $y }).
    .help = { $advice }
not-in-bag = You have no "{ $object }" in your bag.
    .help = { $advice }
nothing-to-undo = The turtle cannot go back: it is at its start.
    .help = Make it move or turn first.
too-little-to-undo = The turtle cannot go back that far.
    .help = Write at most (revenir { $remembered }), or else (revenir-au-depart).
outside = Cell ({ $x }, { $y }) is outside the world.
    .help = { $advice }
empty-side = A world needs at least one cell along each side.
side-too-long = This world is too big: a side cannot have more than { $limit } cells.
    .help = Choose a smaller size, or non for a side without end.
too-many-walls = A world cannot have more than { $limit } walls.
too-many-objects = No more than { $limit } objects can be added at once.
refused = That cannot be done in this world.
advice-wall = Check first that the way is clear: (si (peut-avancer?) (avancer))
advice-behind = Check behind it first: (si (peut-aller? derriere) (reculer))
advice-look = Look at the world with (decrire).
advice-cell-empty = That cell is empty. Check first with (objet-ici? { $object }).
advice-cell-holds = That cell holds: { $objects }.
advice-bag-empty = Your bag is empty. Fill it first with (prendre { $object }).
advice-bag-holds = Your bag holds: { $objects }.
advice-bounds = Here, x goes from { $first } to { $x }, and y from { $first } to { $y }.
advice-gvr-wall = Check first with the test front_is_clear.
advice-gvr-take = Check first with the test next_to_a_beeper.
advice-gvr-put = Check first with the test any_beepers_in_beeper_bag.

## Drawing and asking

kind-colour = a colour: rouge, orange, jaune, vert, bleu, violet, rose, marron, gris, noir or blanc
not-neighbours = A line joins two cells that touch.
    .help = Draw a long line one cell at a time.
no-answer = The program asks a question, but there is no answer left to give it.
    .help = Each (demander) waits for its own answer. To use an answer again, keep it: (variable n (demander)).
