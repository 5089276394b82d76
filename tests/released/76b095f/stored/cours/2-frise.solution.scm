(baisser-crayon bleu) (tant-que (peut-avancer?) (avancer) (peindre rouge))
