; What each use-modules opens. It leaves alone the meanings that earlier modules have given.

(feature (names ice-9/boot-9) (opens guile))
