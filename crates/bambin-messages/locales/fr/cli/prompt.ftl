## Sous l'image

status-place = ({ $x }, { $y }) vers { $facing ->
        [North] le nord
        [East] l'est
        [South] le sud
       *[West] l'ouest
    }
status-here = ici : { $objects }
status-bag = sac : { $objects }
status-empty-bag = sac vide
status-pen = crayon { $colour }
status-running = Ctrl-C pour arrêter

## L'invite

prompt-name = invite
welcome =
    Bonjour ! Voici ta tortue. Tape (avancer), puis Entrée.
    (aide) montre les autres mots, et (quitter) ferme Bambin.
goodbye = À bientôt !
how-to-quit = Pour sortir, tape (quitter).
quit-help = Ferme Bambin. Ce mot n'existe qu'à l'invite.
cli-interrupted = Stop ! Ton monde et tes mots sont toujours là.
unreadable-key = Je n'ai pas compris une touche. Règle ton terminal sur UTF-8, ou écris sans accents.
hint-open-text = il manque un " pour finir le texte
hint-open-brackets = { $count ->
        [one] 1 parenthèse à fermer
       *[other] { $count } parenthèses à fermer
    }

## Le hasard

seed-reminder = Ce qui vient de se passer dépend du hasard.
    .help = Pour le revoir, ajoute « --seed { $seed } » à ta commande.
