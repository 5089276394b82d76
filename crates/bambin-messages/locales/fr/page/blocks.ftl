views = Vue du programme
view-blocks = Blocs
view-text = Texte
blocks-hint = Touche un bloc, ou fais-le glisser ici. Pour l'enlever, remets-le à gauche.
blocks-unreadable = Corrige d'abord le texte, et tu pourras le voir en blocs.
blocks-not-loaded = Je n'ai pas pu charger les blocs. Vérifie la connexion, puis réessaie.
blocks-start = au lancement
blocks-aside-help = Ce bloc est de côté : la tortue ne le fait pas. Accroche-le au programme pour t'en servir.
blocks-groups = Familles de blocs
blocks-marker = Voir où ira le prochain bloc
blocks-no-slot = Ce bloc va dans la case d'un autre. Touche d'abord cette case, ou fais-y glisser le bloc.
# %1 est le nom que l'enfant a tapé.
blocks-name-taken = Le nom « %1 » est déjà pris. Choisis-en un autre.
blocks-not-a-name = Il faut un nom, comme « total » ou « grand-pas ».
code-block-help = Ce morceau n'a pas de bloc à lui. Pour le modifier, passe au texte.
room = { $count ->
    [one] Encore { $count } bloc
   *[other] Encore { $count } blocs
}
room-over = { $count ->
    [one] 1 bloc de trop
   *[other] { $count } blocs de trop
}
part-otherwise = sinon
part-parameters = avec…
part-comment = ma note
family-action = Actions
family-control = Contrôle
family-question = Questions
family-variable = Variables
family-own = Mes mots
family-operator = Calculs
family-constant = Valeurs
family-other = Autres
family-comment = Notes

## Les messages de Blockly qui n'ont pas de traduction, sous leurs clés. %1 et %2 sont ses arguments.

blockly-ANNOUNCE_MOVE_AFTER = %1 irait après %2.
blockly-ANNOUNCE_MOVE_AROUND = %1 irait autour de %2.
blockly-ANNOUNCE_MOVE_BEFORE = %1 irait avant %2.
blockly-ANNOUNCE_MOVE_CANCELED = Le bloc reste où il était.
blockly-ANNOUNCE_MOVE_INSIDE = %1 irait dans %2.
blockly-ANNOUNCE_MOVE_OF = %1 de %2
blockly-ANNOUNCE_MOVE_TO = %1 irait à %2.
blockly-ANNOUNCE_MOVE_WORKSPACE = %1 n'est accroché à rien.
blockly-ARIA_LABEL_HEADING = titre
blockly-ARIA_TYPE_FIELD_DROPDOWN = menu
blockly-ARIA_TYPE_FIELD_INPUT = case
blockly-ARIA_TYPE_FIELD_TEXT_INPUT = texte
blockly-BLOCK_LABEL_BEGIN_PREFIX = Début de %1
blockly-BLOCK_LABEL_BEGIN_STACK = Début
blockly-BLOCK_LABEL_CONTAINER = bloc qui en contient d'autres
blockly-BLOCK_LABEL_DISABLED = de côté
blockly-BLOCK_LABEL_HAS_BRANCHES = %1 branches
blockly-BLOCK_LABEL_HAS_INPUT = une case
blockly-BLOCK_LABEL_HAS_INPUTS = plusieurs cases
blockly-BLOCK_LABEL_REPLACEABLE = à remplacer
blockly-BLOCK_LABEL_STACK_BLOCKS = %1 blocs
blockly-BLOCK_LABEL_STATEMENT = ordre
blockly-BLOCK_LABEL_VALUE = valeur
blockly-CURRENT_BLOCK_ANNOUNCEMENT = Tu es sur %1
blockly-FIELD_LABEL_EDIT_PREFIX = Changer %1
blockly-FIELD_LABEL_EMPTY = vide
blockly-FIELD_LABEL_OPTION_INDEX = Choix %1
blockly-INPUT_LABEL_EMPTY = Vide
blockly-INPUT_LABEL_END_STATEMENT = Fin de %1
blockly-INPUT_LABEL_INDEX = case %1
blockly-INPUT_LABEL_STATEMENT = place d'un ordre
blockly-INPUT_LABEL_VALUE = place d'une valeur
blockly-KEYBOARD_NAV_BLOCK_NAVIGATION_HINT = %1 entre dans un bloc.
blockly-KEYBOARD_NAV_FLYOUT_LABEL_HINT = Les flèches mènent aux blocs, et %1 au titre suivant.
blockly-KEYBOARD_NAV_WORKSPACE_NAVIGATION_HINT = Les flèches vont de bloc en bloc.
blockly-NO_PARENT_ANNOUNCEMENT = Ce bloc n'est dans aucun autre
blockly-PARENT_BLOCKS_ANNOUNCEMENT = Il est dans %1
blockly-SCREENREADER_HINT = Les flèches vont de bloc en bloc. %1 active le mode pour lecteur d'écran.
blockly-SCREENREADER_MODE_DISABLED = Le mode pour lecteur d'écran est arrêté. %1 l'active.
blockly-SCREENREADER_MODE_ENABLED = Le mode pour lecteur d'écran est actif. %1 l'arrête.
blockly-WORKSPACE_LABEL_PLAIN = Les blocs du programme.
