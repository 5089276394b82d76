; Le poulailler : ramasse les oeufs avant que les renards les emportent.

(definir-automates "
Fermiere(Court){
* (Court):
| Key(SPACE) & Cell(d,D) ? Turn(d) ; Hit ; Power :(Court)
| Key(FU) ? Turn(N) ; Move ; Pick(H) ; Store :(Court)
| Key(FD) ? Turn(S) ; Move ; Pick(H) ; Store :(Court)
| Key(FL) ? Turn(W) ; Move ; Pick(H) ; Store :(Court)
| Key(FR) ? Turn(E) ; Move ; Pick(H) ; Store :(Court)
| True    ? Pick(H) ; Store :(Court)
}

// Une poule porte ses oeufs dans son sac.
Poule(Picore){
* (Picore):
| Cell(d,D) ? Move(opposite(d)) :(Picore)
| Cell(H,V) ? 3% Get ; Throw(H) / 25% Move(_) / Wait :(Picore)
| True      ? Move(_) :(Picore)
}

// Un renard chassé laisse tomber l'oeuf qu'il tenait.
Renard(Flaire){
* (Flaire):
| Cell(H,P) ? Pick(H) ; Store :(Rentre)
| Closest(P,d) & (Cell(d,V) / Cell(d,P)) ? 40% Turn(d) ; Move / Wait :(Flaire)
| True      ? 30% Move(_) / Wait :(Flaire)
* (Rentre):
| Cell(H,G) ? Add(Stuff,-1) ; Wizz :(Flaire)
| Closest(G,d) & !Cell(d,K) ? 40% Turn(d) ; Move / Wait :(Rentre)
| True      ? 40% Move(_) / Wait :(Rentre)
}")

(set! limite-x 15)
(set! limite-y 10)
(creer-monde)
(vider-le-sac)
(creer-objet oeuf)
(creer-objet porte)
(donner-categorie porte 'passage)

(define terriers '((0 0) (14 0) (0 9) (14 9)))
(for-each (lambda (coin) (poser-dans-le-monde (car coin) (cadr coin) porte)) terriers)
(placer-tortue 7 5 est)
(piloter-tortue "Fermiere")

(for-each (lambda (x y) (donner (creer-entite "Poule" x y sud) oeuf 30))
          '(3 11 3 11 7)
          '(3 3 7 7 2))

(define (lacher-un-renard)
  (let ((coin (list-ref terriers (hasard 4))))
    (si (pas (entite-en (car coin) (cadr coin)))
        (creer-entite "Renard" (car coin) (cadr coin) sud 'categorie 'danger 'vie 1))))

(define voles 0)
(quand-wizz (lambda (renard direction) (set! voles (+ voles 1))))

(define (compter)
  (let ((ramasses (length (contenu-du-sac))))
    (annoncer (selon-la-langue "Œufs :" "Eggs:") ramasses
              (selon-la-langue "sur 20. Volés :" "of 20. Stolen:") voles
              (selon-la-langue "sur 15. Flèches : courir. Espace : chasser."
                               "of 15. Arrows: run. Space: chase away."))
    (cond ((>= ramasses 20)
           (gagner (selon-la-langue "Vingt œufs : il y aura des crêpes ce soir !"
                                    "Twenty eggs: pancakes tonight!")))
          ((>= voles 15)
           (perdre (selon-la-langue "Les renards ont emporté quinze œufs."
                                    "The foxes have carried off fifteen eggs."))))))

(a-chaque-tic
  (lambda ()
    (si (et (< (length (entites "Renard")) 4) (= (hasard 12) 0))
        (lacher-un-renard))
    (compter)))
(compter)
