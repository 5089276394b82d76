//! What children try, from everyday French, Logo, Scratch or Python, where spelling gives no clue.

/// Each word, and what is tried for it, without accents. Its place chooses between two words.
const SYNONYMS: [(&str, &str); 37] = [
    ("avancer", "marcher marche aller va av move forward fd"),
    ("reculer", "re back backward bk"),
    ("tourner-droite", "td right rt turnright droite"),
    ("tourner-gauche", "tg left lt turnleft gauche"),
    ("prendre", "ramasser ramasse attraper attrape cueillir recolter recuperer manger take pick"),
    ("poser", "lacher lache mettre deposer depose planter placer jeter put drop"),
    ("revenir", "annuler undo"),
    ("revenir-au-depart", "rentrer origine home"),
    ("peut-avancer?", "avancer? libre? voie-libre? chemin-libre?"),
    ("objet-ici?", "objet? ici? il-y-a il-y-a?"),
    ("dans-le-sac?", "sac? dans-sac?"),
    ("peindre", "colorier colorie colorer peinture peins remplir paint"),
    ("effacer", "gommer nettoyer"),
    ("baisser-crayon", "bc pendown baisser-stylo poser-crayon crayon stylo dessiner tracer"),
    ("lever-crayon", "lc penup lever-stylo relever-stylo"),
    ("repeter", "repeat refaire boucle pour for"),
    ("tant-que", "while pendant pendant-que"),
    ("jusqu-a", "until jusque jusqu'a-ce-que repeter-jusqu'a"),
    ("toujours", "forever indefiniment repeter-indefiniment sans-fin"),
    ("si", "quand lorsque"),
    ("apprendre", "pour definir def fonction procedure enseigner to prendre"),
    ("pas", "non ne-pas contraire !"),
    ("et", "&& &"),
    ("ou", "|| |"),
    ("egal?", "egal egale egale? egaux? pareil? identique? meme?"),
    ("oui", "vrai true"),
    ("non", "faux false"),
    ("ecrire", "afficher affiche dire dis ec print say"),
    ("demander", "question questionner lire saisir input ask"),
    ("variable", "var creer-variable soit definir"),
    ("mettre", "changer modifier affecter set"),
    ("augmenter", "ajouter ajoute incrementer"),
    ("diminuer", "enlever retirer soustraire decrementer"),
    ("hasard", "aleatoire nombre-aleatoire au-hasard"),
    ("arreter", "stop stopper"),
    ("aide", "help ?"),
    ("*", "x × fois multiplier"),
];

/// The same, for the other signs of arithmetic.
const SIGNS: [(&str, &str); 6] = [
    ("+", "plus somme additionner"),
    ("-", "moins − –"),
    ("/", "÷ : diviser"),
    ("=", "=="),
    ("<=", "≤ =<"),
    (">=", "≥ =>"),
];

/// Words that children slip into a sentence, without accents.
const FILLERS: &str = "a au de du des le la les un une en dans sur vers par que ce ne puis ensuite \
                       fin fois case cases degres tout valeur alors sinon";

/// The words that `tried` may stand for.
pub(super) fn meant_by(tried: &str) -> impl Iterator<Item = &str> {
    let lists = SYNONYMS.iter().chain(&SIGNS);
    let hits = lists.filter(move |(_, list)| list.contains(tried) && has(list, tried));
    hits.map(|(word, _)| *word)
}

pub(super) fn is_filler(name: &str) -> bool {
    has(FILLERS, &bambin_messages::without_accents(name))
}

/// The figure for `quatre`, `4fois` or `4x`.
pub(super) fn figure(name: &str) -> Option<usize> {
    let numbers = "zero un deux trois quatre cinq six sept huit neuf dix onze douze";
    let counted = || name.strip_suffix("fois").or(name.strip_suffix('x'))?.parse().ok();
    numbers.split(' ').position(|number| number == name).or_else(counted)
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|item| item == word)
}
