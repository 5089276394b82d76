## Drawn worlds

kind-legend-entry = a sign followed by its object, such as (p pomme)
sketch-uneven = The rows of the picture do not all have the same number of cells: { $expected } in the first, { $found } in row { $row }.
    .help = Write a dot for each empty cell.
sketch-unknown-sign = The sign “{ $sign }”, in row { $row } of the picture, is not in the legend.
    .help = Add it to the legend with its object, for example ({ $sign } pomme).
sketch-sign-taken = The sign “{ $sign }” already means something else in this picture.
    .help = Choose another letter in the legend.
sketch-two-turtles = There is a second turtle in row { $row } of the picture.
    .help = Keep only one of the signs > v < ^.
sketch-no-turtle = This picture has no turtle.
    .help = Place it with one of the signs > v < ^.
