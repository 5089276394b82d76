## Les petits pas d'un programme qui s'explique

detail-answered = { $form } → { $answer }
detail-turn = tour { $number }
detail-turn-of = tour { $number } sur { $total }
detail-loop = { $word } : { $turn }
detail-defined = { $name } vaut { $value }
detail-changed = { $name } vaut maintenant { $value }
detail-called = { $call } commence
detail-ended = { $word } a fini
detail-gave = { $word } a fini et donne { $value }
detail-unused = { $form } donne { $value }, mais ce résultat n'est gardé nulle part
detail-more-calls = … et { $count } autres …
