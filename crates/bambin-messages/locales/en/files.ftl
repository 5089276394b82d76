## The frame of an error

custom = { $text }
mark-here = here
mark-call = called here
footer-help = Tip:
footer-call = Called by { $call } ({ $place }).

## Files

file-too-large = The file "{ $file }" is too big: it has more than { $limit } bytes.
    .help = Check that it is the right file, or cut it into several pieces.
file-not-text = The file "{ $file }" does not hold text.
    .help = Check that it is the right file. If it is, save it as "plain text", in UTF-8.
file-empty = The file "{ $file }" is empty.
    .help = Perhaps it was not saved, or not copied whole.
