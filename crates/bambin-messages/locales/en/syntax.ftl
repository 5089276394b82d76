## What the reader finds

unclosed-bracket = You opened a bracket and never closed it.
    .label = this bracket stays open
    .help =
        { $missing ->
            [one] Add a closing bracket ")" where this order ends.
           *[other] Add the { $missing } closing brackets ")" that are missing.
        }
extra-bracket = There is one closing bracket too many.
    .label = this one is extra
    .help = Remove it, or add the opening bracket "(" that is missing earlier.
mismatched-bracket = This "{ $text }" does not match the sign that it should close.
    .help = Close "(" with ")", and "[" with "]".
brace = Bambin does not use braces.
    .help = Replace "{ $text }" with a round bracket.
unclosed-string = You started a text and never ended it.
    .label = this text stays open
    .help = Add a quotation mark " at the end of the text.
unclosed-comment = You started a comment and never ended it.
    .help = Add |# at the end of the comment.
not-plain-text = This file is a word processor's document ({ $format }), and not a program.
    .help = Open it, then save it as "plain text". In TextEdit: Format menu, Make Plain Text.
drscheme-document = This file is in the format of DrScheme or DrRacket, and is not plain text.
    .help = Open it in DrRacket, remove its pictures and boxes, then save its definitions as text.
single-quotes = A text goes between double quotation marks, and not between apostrophes.
    .help = Write "{ $text }"
fancy-quote = The sign { $text } is a word processor's quotation mark, and Bambin cannot read it.
    .help = Use straight quotation marks, as in (ecrire "hello").
fancy-apostrophe = The sign { $text } is a word processor's quote, and Bambin cannot read it.
    .help = Use the straight quote, as in 'pomme.
misplaced-dot = This dot does not belong here.
    .help = Remove it: an order ends with its bracket, and needs no full stop.
nothing-after-sign = Nothing comes after the sign { $text }.
    .help = Remove the sign, or write a word right after it.
unknown-hash = I cannot read "{ $text }".
    .help = To write a comment, start it with a semicolon ";".
unknown-character = No character is called { $text }.
    .help = A character is written #\a, #\space or #\newline.
invisible-character = This word holds an invisible character ({ $code }).
    .help = Delete the word and type it again.
word-too-long = This word or number is too long: it has more than { $limit } characters.
    .help = Choose a shorter one.
nested-too-deep = More than { $limit } brackets are open at once.
    .help = Cut your program into several words with apprendre.

## Forms that are written wrongly

malformed = "{ $word }" is not written that way.
    .help = Write it like this: { $usage }
bare-keyword = "{ $word }" cannot stand alone.
    .help = Put a bracket right before it: { $usage }
empty-brackets = There is nothing in these brackets.
    .help = The word goes between the brackets, as in (avancer).
stray-comma = This comma does not belong here.
    .help = Remove it: a space is enough between two things.
missing-count = You did not say how many times to repeat.
    .help = Write the number right after the word: (repeter 3 { $action })
nothing-to-repeat = You did not say what to repeat.
    .help = Put the action before you close the bracket: (repeter 3 (avancer))
idle-text = This text in quotation marks does nothing.
    .help = An action goes in brackets, without quotation marks: (avancer)
si-too-short = "si" needs a condition, then an action.
    .help = For example: (si (peut-avancer?) (avancer))
si-too-long = After its condition, "si" takes only two actions: one for yes and one for no.
    .help = Group those that go together: (faire (avancer) (avancer))
si-with-filler = You do not write "{ $text }" in a "si".
    .help = Remove that word: (si (peut-avancer?) (avancer) (tourner-droite))
apprendre-without-name = The name of your new word must follow "apprendre".
    .help = For example: (apprendre deux-pas (avancer) (avancer))
nothing-to-learn = It takes a name, then at least one action: here, "{ $name }" would do nothing.
    .help = For example: (apprendre deux-pas (avancer) (avancer))
name-expected = A name is needed here, and "{ $text }" is not one.
    .help = Choose a word, such as n or length.
name-twice = The name "{ $text }" is given twice.
    .help = Change one of the two. Capitals do not count.
misplaced-definition = "{ $word }" cannot be in the middle of a sum or a choice.
    .help = Put it at the start of the word that holds it, or change a variable with "mettre".
keyword-assigned = "{ $name }" is not a variable, so its value cannot be changed.
    .help = Write here the name of a variable that you have created.
else-not-last = There are more cases after "else".
    .help = Put this case last.
too-many-parameters = This word has more than { $limit } parameters.
    .help = Give it a list instead.

## Macros

no-rule-fits = No rule of the macro "{ $word }" fits what you wrote.
    .help = Compare it with the patterns of its syntax-rules.
misplaced-ellipsis = In this template, the "..." do not match those of the pattern.
    .help = A name followed by "..." in the pattern must be followed by it in the template too.
expansion-too-deep = This macro seems not to stop: it nests ever deeper.
    .help = Check that one of its rules no longer calls it.
expansion-too-large = This order grows too big for the memory: a macro seems not to stop.
    .help = Check that one of its rules no longer calls it.
macro-defined-later = The macro "{ $word }" was defined after the order that uses it.
    .help = Move its define-syntax higher up.
