(cours
  (format 1)
  (titre "Le cours de Bambin" "The Bambin course")
  (chapitre ("Premiers pas" "First steps")
    "01-premier-pas.scm"
    "02-la-fraise.scm"
    "03-le-virage.scm"
    "04-la-mare.scm"
    "05-le-pique-nique.scm"
    "06-le-poussin.scm"
    "07-la-cle-perdue.scm")
  (chapitre ("Répéter" "Repeating")
    "08-le-grand-pont.scm"
    "09-les-etoiles.scm"
    "10-le-bassin.scm")
  (chapitre ("Apprendre des mots" "Teaching words")
    "11-les-rochers.scm"
    "12-le-potager.scm")
  (chapitre ("Choisir" "Choosing")
    "13-le-coup-de-vent.scm"
    "14-le-lac.scm"
    "15-la-jardiniere.scm")
  (chapitre ("Répéter sans compter" "Repeating without counting")
    "16-la-maree.scm"
    "17-le-tresor.scm"
    "18-la-confiture.scm"
    "19-les-semailles.scm")
  (chapitre ("Observer et revenir" "Looking and going back")
    "20-la-surprise.scm"
    "21-la-basse-cour.scm"
    "22-les-fruits-rouges.scm"
    "23-la-foret.scm"
    "24-la-chasse-aux-oeufs.scm"
    "25-la-grotte.scm")
  (chapitre ("Des mots à paramètres" "Words with parameters")
    "26-la-vieille-carte.scm"
    "27-le-marche.scm")
  (chapitre ("La récursion" "Recursion")
    "28-la-tour.scm"
    "29-la-galaxie.scm"
    "30-l-echo.scm")
  (chapitre ("Les labyrinthes" "Mazes")
    "31-le-labyrinthe.scm"
    "32-les-oubliettes.scm")
  (chapitre ("Un monde vivant" "A living world")
    "33-les-poules.scm"
    "34-saute-fantome.scm"
    "35-la-ronde.scm"
    "36-le-poussin-perdu.scm"))
