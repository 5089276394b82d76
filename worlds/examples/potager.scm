; Arrache les carottes, et laisse pousser les salades. Attention aux murs de briques !
(set! limite-x 10)
(set! limite-y 3)
(creer-monde)
(vider-le-sac)
(placer-tortue 0 1 est)

(creer-objet carotte)
(creer-objet salade)

(poser-dans-le-monde 1 1 carotte)
(poser-dans-le-monde 2 1 salade)
(poser-dans-le-monde 3 1 mur)
(poser-dans-le-monde 4 1 carotte 2)
(poser-dans-le-monde 5 1 salade)
(poser-dans-le-monde 6 1 carotte)
(poser-dans-le-monde 6 1 salade)
(poser-dans-le-monde 7 1 mur)
(poser-dans-le-monde 9 1 carotte 3)
