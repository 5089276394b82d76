## Ce que le lecteur trouve

unclosed-bracket = Tu as ouvert une parenthèse sans la refermer.
    .label = cette parenthèse reste ouverte
    .help =
        { $missing ->
            [one] Ajoute une parenthèse fermante « ) » là où cet ordre se termine.
           *[other] Ajoute les { $missing } parenthèses fermantes « ) » qui manquent.
        }
extra-bracket = Il y a une parenthèse fermante en trop.
    .label = celle-ci est en trop
    .help = Enlève-la, ou ajoute la parenthèse ouvrante « ( » qui manque plus tôt.
mismatched-bracket = Ce « { $text } » ne va pas avec le signe qu'il doit fermer.
    .help = Ferme « ( » avec « ) », et « [ » avec « ] ».
brace = Bambin n'utilise pas d'accolades.
    .help = Remplace « { $text } » par une parenthèse.
unclosed-string = Tu as commencé un texte sans le terminer.
    .label = ce texte reste ouvert
    .help = Ajoute un guillemet " à la fin du texte.
unclosed-comment = Tu as commencé un commentaire sans le terminer.
    .help = Ajoute |# à la fin du commentaire.
not-plain-text = Ce fichier est un document de traitement de texte ({ $format }), et non un programme.
    .help = Ouvre-le, puis enregistre-le au format « texte brut ». Dans TextEdit : menu Format, Convertir au format Texte.
drscheme-document = Ce fichier est au format de DrScheme ou de DrRacket, et non en texte brut.
    .help = Ouvre-le dans DrRacket, enlève ses images et ses boîtes, puis enregistre ses définitions en texte.
single-quotes = Un texte s'écrit entre guillemets, et non entre apostrophes.
    .help = Écris "{ $text }"
fancy-quote = Le signe { $text } est un guillemet de traitement de texte, et Bambin ne le lit pas.
    .help = Utilise des guillemets droits, comme dans ({"ecrire"} "bonjour").
fancy-apostrophe = Le signe { $text } est une apostrophe de traitement de texte, et Bambin ne la lit pas.
    .help = Utilise l'apostrophe droite, comme dans 'pomme.
misplaced-dot = Ce point n'a pas sa place ici.
    .help = Enlève-le : un ordre se termine par sa parenthèse, sans point.
nothing-after-sign = Il n'y a rien après le signe { $text }.
    .help = Enlève ce signe, ou écris un mot juste après.
unknown-hash = Je ne sais pas lire « { $text } ».
    .help = Pour écrire un commentaire, commence-le par un point-virgule « ; ».
unknown-character = Aucun caractère ne s'appelle { $text }.
    .help = Un caractère s'écrit #\a, #\space ou #\newline.
invisible-character = Ce mot contient un caractère invisible ({ $code }).
    .help = Efface le mot et tape-le de nouveau.
word-too-long = Ce mot ou ce nombre est trop long : il dépasse { $limit } caractères.
    .help = Choisis-en un plus court.
nested-too-deep = Il y a plus de { $limit } parenthèses ouvertes en même temps.
    .help = Découpe ton programme en plusieurs mots avec « {"apprendre"} ».

## Les formes mal écrites

malformed = « { $word } » ne s'écrit pas comme ça.
    .help = Écris-le ainsi : { $usage }
bare-keyword = « { $word } » ne peut pas rester tout seul.
    .help = Mets une parenthèse juste avant : { $usage }
empty-brackets = Il n'y a rien dans ces parenthèses.
    .help = Le mot se met entre les parenthèses, comme dans {"(avancer)"}.
stray-comma = Cette virgule n'a pas sa place ici.
    .help = Enlève-la : un espace suffit pour séparer deux choses.
missing-count = Tu n'as pas dit combien de fois il faut répéter.
    .help = Écris le nombre juste après le mot : ({"repeter"} 3 { $action })
nothing-to-repeat = Tu n'as pas dit ce qu'il faut répéter.
    .help = Mets l'action avant de refermer la parenthèse : {"(repeter 3 (avancer))"}
idle-text = Ce texte entre guillemets ne fait rien.
    .help = Une action s'écrit entre parenthèses, sans guillemets : {"(avancer)"}
si-too-short = « si » a besoin d'une condition, puis d'une action.
    .help = Par exemple : {"(si (peut-avancer?) (avancer))"}
si-too-long = Après sa condition, « si » ne prend que deux actions : une pour oui et une pour non.
    .help = Regroupe celles qui vont ensemble : {"(faire (avancer) (avancer))"}
si-with-filler = Dans un « si », on n'écrit pas « { $text } ».
    .help = Enlève ce mot : {"(si (peut-avancer?) (avancer) (tourner-droite))"}
apprendre-without-name = Après « apprendre », il faut le nom de ton nouveau mot.
    .help = Par exemple : {"(apprendre deux-pas (avancer) (avancer))"}
nothing-to-learn = Il faut un nom, puis au moins une action : ici, « { $name } » ne ferait rien.
    .help = Par exemple : {"(apprendre deux-pas (avancer) (avancer))"}
name-expected = Ici, il faut un nom, et « { $text } » n'en est pas un.
    .help = Choisis un mot, comme n ou longueur.
name-twice = Le nom « { $text } » est donné deux fois.
    .help = Change l'un des deux. Les majuscules ne comptent pas.
misplaced-definition = « { $word } » ne peut pas être au milieu d'un calcul ou d'un choix.
    .help = Mets-le au début du mot qui le contient, ou change une variable avec « {"mettre"} ».
keyword-assigned = « { $name } » n'est pas une variable : on ne peut pas changer sa valeur.
    .help = Écris ici le nom d'une variable que tu as créée.
else-not-last = Il y a encore des cas après « else ».
    .help = Mets ce cas en dernier.
too-many-parameters = Ce mot a plus de { $limit } paramètres.
    .help = Donne-lui plutôt une liste.

## Les macros

no-rule-fits = Aucune règle de la macro « { $word } » ne convient à ce que tu as écrit.
    .help = Compare avec les motifs de son syntax-rules.
misplaced-ellipsis = Dans ce modèle, les « ... » ne vont pas avec ceux du motif.
    .help = Un nom suivi de « ... » dans le motif doit l'être aussi dans le modèle.
expansion-too-deep = Cette macro semble ne jamais s'arrêter : elle s'emboîte toujours plus.
    .help = Vérifie qu'une de ses règles ne l'appelle plus.
expansion-too-large = Cet ordre devient trop gros pour la mémoire : une macro semble ne jamais s'arrêter.
    .help = Vérifie qu'une de ses règles ne l'appelle plus.
macro-defined-later = La macro « { $word } » a été définie après l'ordre qui l'utilise.
    .help = Mets son define-syntax plus haut.
