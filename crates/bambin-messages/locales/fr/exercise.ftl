## Mistakes in an exercise, for its author.

exercise-expected = Ce fichier n'est pas un exercice.
    .terminal-help = Un exercice commence par (exercice (format 1) …). « bambin new » en crée un.
exercise-stray = Ceci se trouve après la fin de l'exercice.
    .help = Tout doit tenir dans (exercice …) : cherchez plus haut une parenthèse fermante en trop.
exercise-no-format = Cet exercice ne dit pas son format.
    .help = Ajoutez (format 1) juste après « (exercice ».
exercise-newer-format = Cet exercice est au format { $found }, et ce Bambin ne lit que jusqu'au format { $known }.
    .help = Mettez Bambin à jour pour l'ouvrir.
exercise-no-title = Cet exercice n'a pas de titre.
    .help = Ajoutez par exemple (titre "La récolte").
exercise-no-goal = Cet exercice n'a aucun but.
    .help = Ajoutez par exemple (but "La tortue est au bout" (pas (peut-avancer?))).
exercise-not-a-clause = Ici, l'exercice attend une clause.
    .help = Une clause est un nom suivi de ses valeurs, entre parenthèses : (essais 20).
exercise-clause-misspelt = La clause « { $clause } » n'existe pas.
    .help = Vous vouliez sans doute écrire « { $near } ».
exercise-clause-unknown = La clause « { $clause } » n'existe pas.
    .help = Le code qui construit le monde va dans (preparer …). Les clauses sont : { $known }.
exercise-clause-twice = La clause « { $clause } » est écrite deux fois.
    .help = Réunissez les deux en une seule.
exercise-wants-text = La clause « { $clause } » attend ici un texte entre guillemets.
    .help = Par exemple : { $example }
exercise-wants-count = La clause « { $clause } » attend un nombre entier de { $least } à { $most }.
    .help = Par exemple : { $example }
exercise-wants-seconds = La clause « { $clause } » attend un nombre de secondes plus grand que 0, et { $most } au plus.
    .help = Par exemple : { $example }
exercise-wants-code = Dans la clause « { $clause } », il manque du code après le texte.
    .help = Par exemple : { $example }
exercise-wants-words = La clause « { $clause } » attend des mots, sans guillemets ni parenthèses.
    .help = Par exemple : { $example }
exercise-too-much = Ceci est en trop dans la clause « { $clause } ».
    .help = Vérifiez ses parenthèses. Elle s'écrit ainsi : { $example }
exercise-word-misspelt = « { $word } » n'est pas un mot de Bambin.
    .help = Vous vouliez sans doute écrire « { $near } ».
exercise-word-unknown = « { $word } » n'est pas un mot de Bambin.
    .help = Une règle ne peut nommer que les mots que donne (aide), pas ceux que l'élève invente.
exercise-word-reserved = Un élève ne peut jamais utiliser « { $word } ».
    .help = Ce mot construit le monde ou touche aux fichiers : enlevez-le de « { $clause } ».
exercise-word-both = Le mot « { $word } » est à la fois demandé et interdit.
    .help = Enlevez-le de l'une des deux listes.
exercise-aspect-unknown = « comparer » attend un ou plusieurs de ces mots : objets, couleurs, traits, sac, position, direction.
    .help = Par exemple : (comparer objets position)
exercise-goal-no-answer = Ce but ne répond ni oui ni non.
    .help = Écrivez une question, comme (dans-le-sac? pomme), plutôt qu'une action.
exercise-ending-coordinates = Le monde final ne numérote pas ses cases comme le monde de départ.
    .help = Un fichier .wld compte en rues et en avenues : donnez les deux mondes dans le même format.
exercise-no-world = Cette copie de l'exercice n'a pas le monde { $seed }.
    .help = Seul le fichier de l'enseignant contient les autres mondes.
exercise-too-many-answers = « repondre » a reçu trop de réponses pour un seul monde.
    .help = Vérifiez que la boucle qui l'appelle s'arrête.
exercise-wants-colour = « { $word } » attend une couleur après les deux coins, et non { $found }.
    .help = Par exemple : ({ $word } 0 0 3 2 bleu)

word-peindre-un-rectangle = Peint toutes les cases entre deux coins opposés.
word-tracer-un-rectangle = Trace le tour d'un rectangle, entre deux coins opposés. S'il est plat, c'est un simple trait.
word-repondre = Donne, dans l'ordre, les réponses que recevra « demander » dans ce monde.
word-a-ecrit = Dit si le programme a donné ce nombre ou ce mot pour réponse, même dans une phrase. Ce qu'il a écrit plus haut est son brouillon.

verify-solution-fails = La solution échoue dans le monde { $seed }. { $reason }
    .terminal-help = Revoyez ce monde avec « bambin check EXERCICE SOLUTION --seed { $seed } ».
verify-solution-refused = La solution est refusée. Un élève lirait : « { $reason } »
verify-goal-unmet = Le but « { $goal } » n'est pas atteint.
exercise-copy-differs = Les élèves reçoivent une copie où les calculs sont remplacés par leurs résultats. Or, à cet endroit, elle ne juge pas comme votre fichier.
    .help = Calculez dans « preparer » tout ce dont les buts ont besoin, et nommez-le en toutes lettres dans les buts.
exercise-copy-unwritten = Les buts ont besoin de « { $name } », que je ne sais pas écrire dans la copie des élèves.
    .help = Donnez-leur des nombres, des textes, des listes, des vecteurs ou des procédures, plutôt qu'une table, un enregistrement ou des procédures qui partagent une variable.
exercise-copy-reference = Les élèves liraient « { $name } », dont ce but a besoin, et qui est une solution.
    .help = Calculez les valeurs attendues dans « preparer », par exemple avec (define attendus (map { $name } valeurs)), et ne faites que les comparer dans le but.
exercise-copy-formula = Les élèves liraient { $formula }, un calcul qui sert à juger leur réponse. Ici, je ne sais pas le remplacer par ses valeurs.
    .help = Calculez les valeurs attendues dans « preparer », et ne faites que les comparer. Ou bien écrivez ce calcul dans le but lui-même, dans un « pour-chaque » sur une liste d'entrées fixée d'avance.
exercise-copy-shared = « { $name } » partage une liste ou un texte avec une autre valeur. La copie des élèves en aurait deux exemplaires, et les buts pourraient voir la différence.
    .help = Comparez avec « equal? », « member » ou « assoc » plutôt qu'avec « eq? », « memq » ou « assq », et n'employez aucun mot qui finit par « ! ».
exercise-copy-hook = Avec « { $word } », un but peut appeler la procédure de « a-chaque-tic », « quand-pop », « quand-wizz » ou « voir-le-monde », que la copie des élèves n'a pas.
    .help = Donnez cette procédure dans le but lui-même.
exercise-copy-load = Un but charge un fichier, que les élèves recevraient tel quel.
    .help = Chargez-le plutôt dans « preparer ».
exercise-copy-model = Les élèves reçoivent le résultat de ce modèle, qui ne peut donc pas dépendre de leur programme.
    .help = Écrivez plutôt cette condition dans un « but ».
exercise-copy-language = Les élèves reçoivent le résultat de ce code, qui ne peut donc pas dépendre de leur langue.
    .help = Employez « selon-la-langue » dans les buts seulement.
exercise-copy-too-large = La copie des élèves, qui contient le monde de chaque essai, serait trop grande.
    .help = Diminuez « essais », ou la taille des mondes.
exercise-loads-solution = Un but de « { $exercise } » a besoin de « { $file } » : les élèves recevraient une solution.
    .help = Calculez dans « preparer » les valeurs que le but attend, et gardez-les dans des variables.
verify-empty-passes = Un programme vide réussit cet exercice.
    .help = Ajoutez un but qui n'est pas déjà atteint au départ.
verify-starter-passes = Le programme de départ réussit déjà cet exercice.
    .help = Laissez du travail à l'élève dans (depart …), ou ajoutez un but.
verify-guessing-passes = Un programme qui écrit tous les nombres ou tous les noms réussit cet exercice.
    .help = Jugez la réponse avec (a-ecrit? …), qui ne lit que la fin de ce qui est écrit.
verify-all-answers-pass = Un programme qui écrit d'un coup toutes les réponses possibles réussit cet exercice.
    .help = Refusez les autres réponses avec (pas (a-ecrit? …)), ou comparez (lignes-ecrites) à la bonne.

## Rules, for the pupil.

rules-permitted = Tu as droit à ces mots : { $words }.
rules-required = Tu dois utiliser : { $words }.
rules-recursion = Ton mot doit s'appeler lui-même.
rules-parameter = Ton mot doit avoir un paramètre.
rules-forbidden = Tu ne dois pas utiliser : { $words }.
rules-size = Ton programme doit tenir en { $most } { $most ->
        [one] ordre
       *[other] ordres
    }.
rules-actions = La tortue a droit à { $most } { $most ->
        [one] action
       *[other] actions
    }.
rule-word-missing = Cet exercice te demande d'utiliser le mot « { $word } », et ton programme ne s'en sert pas.
    .help = Demande (aide { $word }) à Bambin pour voir un exemple.
rule-loop-idle = Cet exercice te demande d'utiliser « { $word } », mais ta boucle ne fait jamais deux tours.
    .help = Écrire la boucle ne suffit pas : c'est elle qui doit faire le travail.
rule-lesson-idle = Cet exercice te demande d'utiliser « { $word } », mais le mot que tu as appris à la tortue ne sert jamais.
    .help = Pour qu'elle s'en serve, écris son nom entre parenthèses, plus bas dans le programme.
rule-word-idle = Cet exercice te demande d'utiliser « { $word } », mais ton programme ne passe jamais par ce mot.
    .help = Écrire le mot ne suffit pas : place-le là où il sert vraiment.
rule-recursion-missing = Cet exercice te demande un mot qui s'appelle lui-même, et aucun de tes mots ne le fait.
    .help = Dans le mot que tu apprends à la tortue, écris son propre nom entre parenthèses, sous un « si » qui l'arrête.
rule-recursion-idle = Ton mot s'appelle bien lui-même, mais ce n'est pas ainsi que la tortue fait son travail.
    .help = Chaque appel doit faire un petit bout du travail, et laisser le reste à l'appel suivant.
rule-parameter-missing = Cet exercice te demande un mot qui a un paramètre, et aucun de ceux dont tu te sers n'en a.
    .help = Mets le nom du mot et celui de son paramètre entre parenthèses : (apprendre (marcher n) …).
rule-parameter-idle = Ton mot a bien un paramètre, mais la tortue ne s'en sert pas pour faire des choses différentes.
    .help = Sers-toi de ce mot plusieurs fois, en lui donnant des valeurs différentes.
rule-too-long = Ton programme est trop long : il contient { $calls } ordres, et cet exercice en permet { $most }.
    .help = Chaque parenthèse ouverte devant un mot compte pour un ordre. Cherche ce qui se répète.
rule-too-many-actions = La tortue est fatiguée : dans cet exercice, elle n'a droit qu'à { $most } { $most ->
        [one] action
       *[other] actions
    }.
    .label = l'action de trop
    .help = Vérifie que tes boucles s'arrêtent, puis cherche un chemin plus court.
rule-too-many-questions = { $answers ->
        [0] Dans cet exercice, personne ne répond aux questions.
        [1] Ton programme pose une question de trop : dans ce monde, il n'y a qu'une réponse.
       *[other] Ton programme pose une question de trop : dans ce monde, il n'y a que { $answers } réponses.
    }
    .label = cette question reste sans réponse
    .help = { $answers ->
        [0] Enlève cette question : la tortue doit se débrouiller seule.
       *[other] Chaque réponse n'est donnée qu'une fois. Compte combien de fois ton programme passe par ici.
    }

## Verdicts.

verdict-passed = { $worlds ->
        [1] Bravo, ton programme réussit !
       *[other] Bravo, ton programme réussit dans les { $worlds } mondes !
    }
verdict-failed = { $worlds ->
        [1] Ton programme ne réussit pas encore.
       *[other] Ton programme ne réussit encore dans aucun des { $worlds } mondes.
    }
verdict-one-world = Ton programme ne marche que dans un seul monde sur { $worlds } : le monde { $seed }.
    .help = Le monde change à chaque essai : au lieu de retenir un chemin, la tortue doit regarder autour d'elle.
verdict-some-worlds = Ton programme ne marche que dans { $passed } mondes sur { $worlds }.
    .help = Le monde change à chaque essai : cherche ce qui est différent dans celui où la tortue se trompe.
verdict-answers-vary = La bonne réponse change d'un monde à l'autre : ton programme doit la trouver à chaque fois.
verdict-rule-broken = { $worlds ->
        [1] Presque ! Ton programme atteint le but, mais il reste une règle à respecter.
       *[other] Presque ! Ton programme atteint le but dans les { $worlds } mondes, mais il reste une règle à respecter.
    }
verdict-not-tried = Il y a quelque chose à corriger avant d'essayer ton programme.
verdict-tally = atteint seulement dans { $met } { $met ->
        [one] monde
       *[other] mondes
    } sur { $worlds }
verdict-no-action = Ton programme s'est terminé sans que la tortue fasse une seule action.
verdict-last-action = Ton programme s'est terminé après { $actions } { $actions ->
        [one] action
       *[other] actions
    }. La dernière est { $call }, à la ligne { $line }.

answer-given = Ici, « demander » répond { $given }.
answer-wrong = La réponse lue est « { $read } », mais il fallait « { $wanted } ».
answer-incomplete = La réponse lue est « { $read } », et il y manque « { $missing } ».
answer-missing = Le programme n'a rien écrit, et il fallait « { $wanted } ».
answer-crowded = Il y a trop de nombres dans « { $read } » : il fallait seulement « { $wanted } ».
answer-too-early = Ce qui est écrit avant ne compte pas : la réponse doit venir en dernier.
answer-refused = Il ne fallait pas écrire « { $value } ».
answer-line-wrong = La ligne écrite n° { $line } est « { $read } », mais il fallait « { $wanted } ».
answer-line-missing = Il manque la ligne n° { $line } : « { $wanted } ».
answer-line-extra = La ligne écrite n° { $line } est en trop : « { $read } ».
answer-read = La réponse lue est « { $read } ».
answer-none = Le programme n'a rien écrit.
answer-then = puis
answer-and = et
answer-or = ou

ending-cell = Sur la case ({ $x }, { $y }), il y a { $found } × { $object } au lieu de { $wanted }.
ending-paint-missing = La case { $cell } devrait être peinte en { $wanted }.
ending-paint-extra = La case { $cell } ne devrait pas être peinte.
ending-paint-wrong = La case { $cell } est peinte en { $found } et non en { $wanted }.
ending-pen-up = { $difference } La tortue n'a rien tracé, car son crayon est resté levé. Il faut d'abord « {"baisser-crayon"} ».
ending-line-missing = Il manque un trait { $wanted } entre { $from } et { $to }.
ending-line-extra = Il y a un trait en trop entre { $from } et { $to }.
ending-line-wrong = Le trait entre { $from } et { $to } est { $found } et non { $wanted }.
ending-bag = Dans le sac, il y a { $found } × { $object } au lieu de { $wanted }.
ending-position = La tortue est en { $found } au lieu de { $wanted }.
ending-direction = La tortue regarde vers { $found } et non vers { $wanted }.
ending-side = { $side ->
        [nord] le nord
        [est] l'est
        [sud] le sud
       *[ouest] l'ouest
    }
