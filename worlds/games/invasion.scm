; L'invasion : abats les robots avant qu'ils touchent le sol.

(definir-automates "
// Un tir coûte trois énergies. Sans tirer ni bouger, le canon se recharge.
Canon(Veille){
* (Veille):
| Key(SPACE) & Got(Power,3) ? Add(Power,-3) ; Pop :(Veille)
| Key(FL) ? Move(L) :(Veille)
| Key(FR) ? Move(R) :(Veille)
| Key(FD) ? Protect :(Abri)
| !Got(Power,9) ? Power :(Veille)
* (Abri):
| True ? Protect :(Veille)
}

Missile(Monte){
* (Monte):
| Cell(F,V) ? Move :(Monte)
| True      ? Hit :()
}

Bombe(Tombe){
* (Tombe):
| Cell(F,V) ? Move :(Plane)
| Cell(F,T) :()
| True      ? Kamikaze :()
* (Plane):
| True ? Wait :(Tombe)
}

// Au bord, un robot descend d'un rang et repart dans l'autre sens.
Robot(Avance){
* (Avance):
| Cell(S,O) ? Wizz :(Avance)
| Cell(F,O) & MyDir(E) ? Move(S) ; Turn(W) :(Vise)
| Cell(F,O) ? Move(S) ; Turn(E) :(Vise)
| Cell(F,@) / Cell(F,Stuff) ? Power ; Hit :(Vise)
| True ? Move :(Vise)
* (Vise):
| Closest(@,S) ? 7% Pop(S) / Wait :(Souffle)
| True :(Souffle)
* (Souffle):
| True :(Avance)
}")

(set! limite-x 13)
(set! limite-y 12)
(creer-monde)
(donner-categorie 'pierre 'fragile)
(for-each (lambda (x) (poser-dans-le-monde x 9 'pierre 2)) '(1 2 5 7 10 11))

; Chaque vague a un rang de plus que la précédente, et va plus vite.
(define vague 0)
(define (envoyer-une-vague)
  (set! vague (+ vague 1))
  (cadence (+ 6 vague))
  (for-each retirer-entite (entites))
  (do ((y 0 (+ y 1))) ((> y vague))
    (do ((x 1 (+ x 2))) ((> x 11))
      (creer-entite "Robot" x y (si (odd? y) ouest est) 'vie 1))))

(placer-tortue 6 11 nord)
(changer-entite 'tortue 'vie 5 'energie 9)
(piloter-tortue "Canon")

(quand-pop
  (lambda (qui direction)
    (let ((devant (case-voisine qui direction)))
      (si (et devant (pas (apply entite-en devant)))
          (si (eq? qui 'tortue)
              (creer-entite "Missile" (car devant) (cadr devant) nord 'equipe 'tortue 'vie 1)
              (creer-entite "Bombe" (car devant) (cadr devant) sud 'equipe 'robot 'vie 1))))))

(quand-wizz
  (lambda (robot direction)
    (perdre (selon-la-langue "Un robot a touché le sol." "A robot has reached the ground."))))

(define (compter)
  (si (null? (entites "Robot"))
      (si (= vague 3)
          (gagner (selon-la-langue "Le ciel est dégagé !" "The sky is clear!"))
          (envoyer-une-vague)))
  (annoncer (selon-la-langue "Vague" "Wave") vague
            (selon-la-langue "sur 3. Gauche, droite : bouger. Espace : tirer. Bas : bouclier."
                             "of 3. Left, right: move. Space: shoot. Down: shield.")))

(a-chaque-tic compter)
(compter)
