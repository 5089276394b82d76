Dimension: (10, 4)
Karel: (1, 2); east
BeeperBag: 3
Beeper: (6, 1); 1
Wall: (1, 2); south
Wall: (3, 2); south
Wall: (4, 2); south
Wall: (7, 2); south
Wall: (8, 2); south
Wall: (10, 2); south
Wall: (2, 1); west
Wall: (3, 1); west
Wall: (5, 1); west
Wall: (6, 1); west
Wall: (7, 1); west
Wall: (9, 1); west
Wall: (10, 1); west
