## Under the picture

status-place = ({ $x }, { $y }) facing { $facing ->
        [North] north
        [East] east
        [South] south
       *[West] west
    }
status-here = here: { $objects }
status-bag = bag: { $objects }
status-empty-bag = empty bag
status-running = Ctrl-C to stop
