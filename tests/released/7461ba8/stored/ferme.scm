; monde Bambin, format 1
(set! limite-x 7)
(set! limite-y 5)
(creer-monde 'plateau)

(placer-tortue 0 0 'est)
(vider-le-sac)
(remplir-le-sac 'pomme 'infini)
(remplir-le-sac 'étoile 2)

(do ((x 0 (+ x 1))) ((> x 5)) (poser-mur x 3 'sud))

(donner-categorie 'caisse 'poussable)

(poser-dans-le-monde 1 0 'pomme 2)
(poser-dans-le-monde 1 0 'étoile)
(poser-dans-le-monde 1 0 'pomme)
(poser-dans-le-monde 2 1 'caisse)
(poser-dans-le-monde 6 4 (string->symbol "Kiwi"))

(definir-automates "
Joueuse(A){
* (A):
| Key(FR) ? Move(E) :(A)
}")
(piloter-tortue "Joueuse")
(changer-entite 'tortue 'vie 7)
(definir-automates "
Poule(Picore){
* (Picore):
| Cell(F,V) ? Move :(Picore)
| True ? Turn :(Dort)
* (Dort):
| True ? Wait :(Picore)
}")
(let ((qui (creer-entite "Poule" 4 2 'ouest 'equipe 'rouge 'vie 5 'etat "Dort")))
  (changer-entite qui 'main 'pomme))
(let ((qui (creer-entite "Poule" 5 0 'sud 'energie 3)))
  (donner qui 'étoile 4))

(creer-objet pomme)
(creer-objet étoile)
(creer-objet caisse)
