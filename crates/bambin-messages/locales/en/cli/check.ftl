check-model = The model
check-questions = Your program asked:
check-answer = answer: { $answer }
check-no-answer = no answer
check-in-world = In world { $seed }:
