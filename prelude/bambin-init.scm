; Le monde de départ de Bambin : un plateau neuf, un sac vide et deux fruits.

(define limite-x 10)
(define limite-y 10)
(creer-monde 'plateau)
(vider-le-sac)

(creer-objet pomme)
(poser-dans-le-monde 3 4 pomme)

(creer-objet banane)
(poser-dans-le-monde 4 7 banane)

(voir-le-monde)
