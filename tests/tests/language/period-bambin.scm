;;; Un Bambin entier, écrit comme on l'aurait fait pour SCM et la SLIB.

(require 'common-list-functions)

(define-macro (repeter n . actions)
  (let ((reste (gentemp)))
    `(do ((,reste ,n (- ,reste 1))) ((<= ,reste 0)) ,@actions)))
(defmacro si (condition cas1 cas2) `(if (eq? ,condition 'oui) ,cas1 ,cas2))
(define-macro (apprendre quoi . comment) `(define (,quoi) ,@comment))
(define-macro (creer-objet objet) `(define ,objet ',objet))

;;; Le monde est une liste de lignes, et chaque ligne une liste de cases.

(define limite-x 10)
(define limite-y 10)
(define (creer-monde) (map (lambda (y) (make-list limite-x '())) (iota limite-y)))
(define monde (creer-monde))

(define (case-du-monde x y) (list-tail (list-ref monde y) x))
(define (regarder-dans-le-monde x y)
  (let ((objets (car (case-du-monde x y))))
    (if (null? objets) 'rien objets)))
(define (poser-dans-le-monde x y objet) (empiler! (case-du-monde x y) objet))
(define (retirer-du-monde x y objet) (enlever! (case-du-monde x y) objet))

(define (empiler! place objet) (set-car! place (cons objet (car place))))
(define (enlever! place objet)
  (let ((tete (cons 'tete (car place))))
    (let chercher ((avant tete))
      (cond ((null? (cdr avant)) (slib:error "Pas de" objet))
            ((eq? (cadr avant) objet) (set-cdr! avant (cddr avant)))
            (else (chercher (cdr avant)))))
    (set-car! place (cdr tete))))

;;; Les directions forment un anneau : tourner à droite, c'est passer à la suivante.

(define direction (list '(#\> 1 0) '(#\v 0 1) '(#\< -1 0) '(#\^ 0 -1)))
(set-cdr! (last-pair direction) direction)
(define tortue (cons 0 0))
(define sac (list '()))
(define memoire '())

(define (devant sens)
  (cons (+ (car tortue) (* sens (cadar direction))) (+ (cdr tortue) (* sens (caddar direction)))))
(define (peut-avancer?)
  (let ((but (devant 1)))
    (if (and (< -1 (car but) limite-x) (< -1 (cdr but) limite-y)) 'oui 'non)))

(define (faire geste retour)
  (geste)
  (set! memoire (cons retour memoire))
  (voir-le-monde))
(define (pas sens) (lambda () (set! tortue (devant sens))))
(define (quarts n) (lambda () (set! direction (list-tail direction n))))

(define (avancer) (si (peut-avancer?) (faire (pas 1) (pas -1)) (slib:error "Un mur !")))
(define (tourner-droite) (faire (quarts 1) (quarts 3)))
(define (tourner-gauche) (faire (quarts 3) (quarts 1)))
(define (revenir)
  ((car memoire))
  (set! memoire (cdr memoire))
  (voir-le-monde))

(define (regarder) (regarder-dans-le-monde (car tortue) (cdr tortue)))
(define (contenu-du-sac) (car sac))
(define (prendre objet) (retirer-du-monde (car tortue) (cdr tortue) objet) (empiler! sac objet))
(define (poser objet) (enlever! sac objet) (poser-dans-le-monde (car tortue) (cdr tortue) objet))
(define (ecrire truc) (format #t "~a~%" truc))

(define (voir-le-monde)
  (newline)
  (do ((y 0 (1+ y))) ((= y limite-y))
    (let ((ligne (make-string (* 2 limite-x) #\space)))
      (do ((x 0 (1+ x))) ((= x limite-x))
        (string-set! ligne (* 2 x) (dessin x y)))
      (ecrire ligne))))
(define (dessin x y)
  (cond ((equal? tortue (cons x y)) (caar direction))
        ((pair? (regarder-dans-le-monde x y)) #\X)
        (else #\.)))

(creer-objet pomme)
(creer-objet banane)
(poser-dans-le-monde 3 4 pomme)
(poser-dans-le-monde 4 7 banane)
(voir-le-monde)
