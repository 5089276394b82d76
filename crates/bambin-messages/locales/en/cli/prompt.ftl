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
status-pen = pen: { $colour }
status-running = Ctrl-C to stop

## The prompt

prompt-name = prompt
welcome =
    Hello! Here is your turtle. Type (avancer), then Enter.
    (aide) shows the other words, and (quitter) closes Bambin.
goodbye = See you soon!
how-to-quit = To leave, type (quitter).
quit-help = Closes Bambin. This word only exists at the prompt.
cli-interrupted = Stopped! Your world and your words are still here.
unreadable-key = I did not understand a key. Set your terminal to UTF-8, or write without accents.
hint-open-text = a " is missing to end the text
hint-open-brackets = { $count ->
        [one] 1 bracket to close
       *[other] { $count } brackets to close
    }

## Chance

seed-reminder = What has just happened depends on chance.
    .help = To see it again, add "--seed { $seed }" to your command.
