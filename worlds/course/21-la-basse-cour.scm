(exercice
  (format 2)
  (titre "La basse-cour" "The farmyard")
  (consigne
    "Va au bout de la cour, et donne une graine à chaque poussin que tu croises.
     Il n'y en aura peut-être pas pour tous : les derniers mangeront plus tard.
     (et question question) répond oui seulement si les deux réponses sont oui."
    "Walk to the end of the yard, and give a seed to each chick (poussin) you meet.
     There may not be enough for all: the last ones will eat later.
     (et question question) answers oui only if both answers are oui.")
  (indice "Que se passe-t-il quand la tortue croise un poussin et que son sac est vide ?"
          "What happens when the turtle meets a chick and her bag is empty?")
  (indice "Pour poser une graine, deux choses doivent être vraies. Lesquelles ?"
          "To put a seed down, two things must be true. Which ones?")
  (indice "Un si n'a qu'une question, mais le mot « et » en réunit deux en une seule."
          "A si has only one question, but the word “et” joins two into one.")
  (depart "(tant-que (peut-avancer?)
  (avancer)
  (si (objet-ici? poussin)
      (poser graine)))
")
  (essais 10)
  (preparer
    (creer-objet graine)
    (creer-objet poussin)
    (dessiner-monde '((& haie) (~ eau) (f fleur) (p poule) (o oeuf))
      "& p o & f & & p o &"
      "> . . . . . . . . ."
      "f & & ~ ~ ~ & f & &")
    (donner-categorie 'haie 'obstacle)
    (donner-categorie 'eau 'obstacle)
    (define places (map (lambda (x) (+ x (hasard 2))) '(1 3 5 7)))
    (for-each (lambda (x) (poser-dans-le-monde x 1 poussin)) places)
    (define servis (+ 2 (hasard 3)))
    (remplir-le-sac graine servis))
  (monde-final "Les premiers poussins ont chacun une graine" "The first chicks have one seed each"
    (comparer objets)
    (do ((i 0 (+ i 1))) ((= i servis))
      (poser-dans-le-monde (list-ref places i) 1 graine)))
  (but "La tortue est au bout de la cour" "The turtle is at the end of the yard"
       (equal? (position) '(9 1)))
  (mots-obligatoires et)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a dans-le-sac? regarder ecrire et))
