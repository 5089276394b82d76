## Sous l'image

status-place = ({ $x }, { $y }) vers { $facing ->
        [North] le nord
        [East] l'est
        [South] le sud
       *[West] l'ouest
    }
status-here = ici : { $objects }
status-bag = sac : { $objects }
status-empty-bag = sac vide
status-running = Ctrl-C pour arrêter
