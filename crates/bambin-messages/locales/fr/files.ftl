## Le cadre d'une erreur

custom = { $text }
mark-here = ici
mark-call = appelé ici
footer-help = Conseil :
footer-call = Appelé par { $call } ({ $place }).

## Les fichiers

file-too-large = Le fichier « { $file } » est trop gros : il dépasse { $limit } octets.
    .help = Vérifie que c'est le bon fichier, ou coupe-le en plusieurs morceaux.
file-not-text = Le fichier « { $file } » ne contient pas du texte.
    .help = Vérifie que c'est le bon fichier. Si oui, enregistre-le au format « texte brut », en UTF-8.
file-empty = Le fichier « { $file } » est vide.
    .help = Il n'a peut-être pas été enregistré, ou pas été copié en entier.
