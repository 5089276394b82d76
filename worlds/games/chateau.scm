; Le château : trouve la clé, ouvre la porte et prends le trésor.

(definir-automates "
Voleuse(Explore){
* (Explore):
| Key(FU)    ? Turn(N) ; Move ; Pick(H) ; Store :(Explore)
| Key(FD)    ? Turn(S) ; Move ; Pick(H) ; Store :(Explore)
| Key(FL)    ? Turn(W) ; Move ; Pick(H) ; Store :(Explore)
| Key(FR)    ? Turn(E) ; Move ; Pick(H) ; Store :(Explore)
| Key(ENTER) ? Jump ; Pick(H) ; Store :(Explore)
| Key(SPACE) & Cell(d,A) ? Turn(d) ; Hit :(Explore)
| Key(SPACE) & Cell(F,O) ? Wizz :(Explore)
| Key(SPACE) ? Push :(Explore)
| !Got(Power,10) ? Power :(Explore)
}

// Le bouclier d'un garde couvre son devant : il faut le surprendre de côté.
Garde(Marche){
* (Marche):
| Cell(F,@) ? Power ; Hit ; Protect :(Guette)
| Cell(d,@) ? Turn(d) ; Protect :(Guette)
| Cell(F,V) ? Move ; Protect :(Guette)
| True      ? Turn(B) ; Protect :(Guette)
* (Guette):
| True ? Protect :(Marche)
}

// Un slime rampe vers la tortue. S'il est seul, il lui arrive de se diviser.
Slime(Rampe){
* (Rampe):
| Cell(d,@) ? Wait :(Mord)
| Closest(@,d) & Cell(d,V) ? 25% Turn(d) ; Move / Wait :(Rampe)
| !Cell(_,T) ? 1% Egg / 20% Move(_) / Wait :(Rampe)
| True ? 20% Move(_) / Wait :(Rampe)
* (Mord):
| Cell(d,@) ? 25% Power ; Hit(d) :(Rampe)
| True :(Rampe)
}")

(define plan
  '("....#......#..$"
    "....#..G...#.^."
    "....c......#.s."
    "....#....G.#..."
    "##h####.####p##"
    ".....#........."
    "..s..#.^..G..^."
    "k..s.#........."))

(set! limite-x 15)
(set! limite-y 8)
(creer-monde)
(vider-le-sac)
(creer-objet cle)
(creer-objet tresor)
(creer-objet porte)
(donner-categorie porte 'obstacle)
(donner-categorie 'haie 'haie)
(donner-categorie 'caisse 'poussable)
(donner-categorie 'feu 'danger)

(define (construire x y signe)
  (case signe
    ((#\#) (poser-dans-le-monde x y mur))
    ((#\h) (poser-dans-le-monde x y 'haie))
    ((#\c) (poser-dans-le-monde x y 'caisse))
    ((#\^) (poser-dans-le-monde x y 'feu))
    ((#\k) (poser-dans-le-monde x y cle))
    ((#\p) (poser-dans-le-monde x y porte))
    ((#\$) (poser-dans-le-monde x y tresor))
    ((#\G) (creer-entite "Garde" x y est 'equipe 'chateau 'vie 2))
    ((#\s) (creer-entite "Slime" x y nord 'equipe 'chateau 'vie 1))))

(do ((y 0 (+ y 1))) ((= y limite-y))
  (do ((x 0 (+ x 1))) ((= x limite-x))
    (construire x y (string-ref (list-ref plan y) x))))

(changer-entite 'tortue 'vie 5)
(piloter-tortue "Voleuse")

(quand-wizz
  (lambda (qui direction)
    (let ((devant (case-voisine qui direction)))
      (si (et devant (dans-le-sac? cle) (equal? (apply regarder-dans-le-monde devant) (list porte)))
          (retirer-du-monde (car devant) (cadr devant) porte)))))

(define (guider)
  (annoncer (si (dans-le-sac? cle)
                (selon-la-langue "Ouvre la porte !" "Open the door!")
                (selon-la-langue "Trouve la clé !" "Find the key!"))
            (selon-la-langue "Entrée : sauter. Espace : frapper, pousser, ouvrir."
                             "Enter: jump. Space: hit, push, open."))
  (si (dans-le-sac? tresor)
      (gagner (selon-la-langue "Le trésor du château est à toi !" "The castle's treasure is yours!"))))

(a-chaque-tic guider)
(guider)
