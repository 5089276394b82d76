## Le cadre d'une erreur

custom = { $text }
mark-here = ici
mark-call = appelé ici
footer-help = Conseil :
footer-call = Appelé par { $call } ({ $place }).

## Les fichiers

file-too-large = Le fichier « { $file } » est trop gros : il dépasse { $limit } octets.
    .help = Si c'est bien le bon fichier, il faut le couper en plusieurs morceaux.
file-not-text = Le fichier « { $file } » ne contient pas du texte.
    .help = Si c'est bien le bon fichier, il faut l'enregistrer au format « texte brut », en UTF-8.
file-empty = Le fichier « { $file } » est vide.
    .help = Il n'a peut-être pas été enregistré, ou pas été copié en entier.
