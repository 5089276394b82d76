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
    .help = Check that it is the right file. If it really is text, save it as UTF-8.
file-is-document = The file "{ $file }" is not plain text: it looks like a document ({ $kind }).
    .help = Write it in a text editor, or save it as "plain text".
file-damaged = The file "{ $file }" says that it is { $encoding }, but it is damaged.
    .help = Open it in a text editor and save it as UTF-8.
