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
    .help = Vérifie que c'est le bon fichier. Si c'est bien du texte, enregistre-le en UTF-8.
file-is-document = Le fichier « { $file } » n'est pas du texte simple : il ressemble à un document ({ $kind }).
    .help = Écris-le dans un éditeur de texte, ou enregistre-le au format « texte brut ».
file-damaged = Le fichier « { $file } » s'annonce en { $encoding }, mais il est abîmé.
    .help = Ouvre-le dans un éditeur de texte et enregistre-le en UTF-8.
