## The fine steps of a program that explains itself

detail-answered = { $form } → { $answer ->
        [oui] yes
        [non] no
       *[other] { $answer }
    }
detail-turn = turn { $number }
detail-turn-of = turn { $number } of { $total }
detail-loop = { $word }: { $turn }
detail-defined = { $name } is { $value }
detail-changed = { $name } is now { $value }
detail-called = { $call } begins
detail-ended = { $word } has finished
detail-gave = { $word } has finished and gives { $value }
detail-unused = { $form } gives { $value }, but nothing keeps that result
detail-more-calls = … and { $count } more …
