; Suis le chemin du verger et cueille tous les fruits.
(set! limite-x 9)
(set! limite-y 5)
(creer-monde)
(vider-le-sac)

(creer-objet pomme)
(creer-objet banane)
(creer-objet fraise)
(creer-objet raisin)
(creer-objet poire)
(creer-objet cerise)

(poser-dans-le-monde 2 0 pomme)
(poser-dans-le-monde 1 2 fraise 3)
(poser-dans-le-monde 2 4 banane)
(poser-dans-le-monde 5 3 raisin)
(poser-dans-le-monde 6 0 poire)
(poser-dans-le-monde 8 2 cerise 2)
(poser-dans-le-monde 7 4 pomme)

; Les cases sont données par leurs deux numéros : (x y).
(define (pour-chaque cases action)
  (for-each (lambda (xy) (apply action xy)) cases))

(pour-chaque '((0 0) (1 0) (2 0) (0 1) (1 1) (2 1) (1 2) (2 2) (3 2) (1 3) (2 3) (3 3) (4 3)
               (6 0) (7 0) (7 3))
  (lambda (x y) (poser-mur x y sud)))
(pour-chaque '((3 0) (2 1) (3 1) (3 2) (0 3) (4 0) (4 1) (4 2) (4 3) (5 1) (5 2) (5 3) (5 4)
               (7 1) (7 2) (7 3) (6 4))
  (lambda (x y) (poser-mur x y est)))

(pour-chaque '((0 1) (1 1) (2 1) (6 4))
  (lambda (x y) (poser-dans-le-monde x y 'fleur)))
(pour-chaque '((1 3) (2 3) (3 3) (4 0) (4 1) (4 2) (4 3))
  (lambda (x y) (poser-dans-le-monde x y 'haie)))
(pour-chaque '((6 1) (7 1) (6 2) (7 2) (6 3) (7 3))
  (lambda (x y) (poser-dans-le-monde x y 'eau)))
