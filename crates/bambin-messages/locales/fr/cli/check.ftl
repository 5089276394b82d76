check-model = Le modèle
check-questions = Ton programme a demandé :
check-answer = réponse : { $answer }
check-no-answer = pas de réponse
check-in-world = Dans le monde { $seed } :
