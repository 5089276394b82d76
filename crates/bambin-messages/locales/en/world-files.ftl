## Reading a world

faults-unlisted = This file has { $count ->
        [one] one more problem
       *[other] { $count } more problems
    }.
    .help = Mend those that are shown, then try again.
file-unreadable = I cannot read this file.

field-avenue = the avenue number
field-street = the street number
field-direction = the direction
field-beepers = the number of beepers
field-colour = the colour
field-avenues = the number of avenues
field-streets = the number of streets
field-length = the length of the wall
field-wall-place = the place of the wall

world-misspelt-keyword = I don't know the word "{ $word }" in a world.
    .help = Did you mean "{ $nearest }"?
world-unknown-keyword = I don't know the word "{ $word }" in a world.
    .help = Start the line with one of these words: { $keywords }. For a comment, put # in front.
world-punctuation = The sign "{ $found }" does not belong in this line.
    .help = Write it like this: { $example }
world-extra-field = This line is too long: "{ $found }" is extra.
    .label = extra
    .help = Write one statement on each line, like this: { $example }
world-missing-field = This line lacks { $field }.
    .help = Write it like this: { $example }
world-not-a-number = I expect { $field } here, but "{ $found }" is not a whole number.
    .help = Write a number in digits, with no decimal point, such as 3.
world-number-too-small = { $found } is too small for { $field }.
    .help = Choose a number from { $least } up.
world-number-too-large = { $found } is too large for { $field }.
    .help = Do not go above { $most }.
world-bad-bag = The bag cannot hold "{ $found }" beepers.
    .help = Write a whole number from 0 up, or -1 for an endless bag.
world-bad-direction = "{ $found }" is not a direction.
    .help = Write N for north, E for east, S for south or W for west.
world-said-twice = This world already has a "{ $keyword }" line.
    .label = the second one
    .help = Keep only one.
world-line-missing = This world lacks its "{ $keyword }" line.
    .label = in this file
    .help = Add, for example: { $example }
world-beepers-replaced = Cell ({ $x }, { $y }) already has its beepers: their number goes from { $before } to { $count }.
    .help = The two numbers do not add up. Keep one line, with the total.
world-outside = Cell ({ $x }, { $y }) is outside the world, which measures { $width } by { $height }.
    .help = Choose another cell, or make the world larger.
world-wall-outside = This wall reaches cell ({ $x }, { $y }), outside the world, which measures { $width } by { $height }.
    .help = Move or shorten the wall, or make the world larger.
world-too-far = Cell ({ $x }, { $y }) is too far away, even for an open world.
    .help = Choose smaller numbers.
world-too-many-walls = This world has more than { $most } pieces of wall.
    .help = Check the lengths of your walls.
world-too-many-beepers = There are more than { $most } beepers in one place.
    .help = Choose a smaller number.
world-line-ignored = This line has no colon: it is ignored, as in Karel.
    .help = If it is a comment, start it with #.
world-paint-dropped = A .wld file has no colours: this world's paint will not be in it.
    .help = To keep it, convert the world to .scm.
world-nearest-colour = Bambin does not have the colour "{ $found }": this cell is painted "{ $nearest }".
world-unknown-colour = "{ $found }" is not one of Karel's colours: this cell is not painted.
    .help = Choose Red, Green, Blue or Yellow, for example.
world-wall-parity = ({ $column }, { $row }) is not a place for a wall: one number must be even and the other odd.
    .help = The wall east of cell (a, s) is written (2a, 2s-1), and the one north of it (2a-1, 2s).
world-unexpected = I don't expect "{ $found }" here.
    .help = Follow this pattern: { $example }
world-unfinished = This statement ends too soon.
    .label = the rest is missing
    .help = Follow this pattern: { $example }

world-foreign = This file is not a Guido van Robot, RUR-PLE or Karel world.
    .help = Such a world has a line like “Robot 1 1 E 0”. The name of a world written in Bambin ends in .scm.

## Writing a world

world-would-lose = A .wld file cannot hold this world: it would lose { $losses }.
    .help = Save it in a .scm file, which keeps everything.
lost-both = { $first }, as well as { $second }
lost-objects = the objects that are not beepers ({ $names })
lost-turtles = its other turtles
lost-entities = { $count ->
    [0] the categories of its objects or the traits of its turtle
    [1] its entity
   *[other] its { $count } entities
}
lost-drawing = the paint, the lines and the pen
lost-tall-pile = the beepers of a pile that has more than { $most }
lost-open-south = its opening to the south
lost-one-bound = its bound, as it is closed on one side only
lost-to-file-size = whatever goes past { $most } bytes
