//! What holds a child's program together.

use super::Arguments;
use super::arity::ANY;
use super::entry::{Answer, Entry};
use crate::Error;
use crate::datum::{Datum, Style, brief, is_nil, is_procedure, number, symbol_name};
use crate::host::Host;
use crate::lowering::forms::{bambin, definitions};

pub(super) const WORDS: &[Entry] = &[
    Entry::syntax("repeter", "n action…", bambin::repeter)
        .also(&["répéter"])
        .help("Fait les actions n fois.", "Does the actions n times.")
        .example("(repeter 4 (avancer) (tourner-droite))"),
    Entry::syntax("si", "condition action [autre-action]", bambin::si)
        .help(
            "Fait la première action si la condition est vraie, et l'autre sinon. Une condition est fausse quand elle donne non, rien ou une liste vide.",
            "Does the first action if the condition is true, and the other one if not. A condition is false when it gives non, rien or an empty list.",
        )
        .example("(si (peut-avancer?) (avancer) (tourner-droite))"),
    Entry::syntax("tant-que", "condition action…", bambin::tant_que)
        .help("Refait les actions tant que la condition est vraie.", "Does the actions again and again while the condition is true.")
        .example("(tant-que (peut-avancer?) (avancer))"),
    Entry::syntax("apprendre", "nom action…", bambin::apprendre)
        .help(
            "Apprend un nouveau mot à la tortue. Avec (apprendre (nom paramètre…) action…), le mot reçoit des valeurs.",
            "Teaches the turtle a new word. With (apprendre (name parameter…) action…), the word takes values.",
        )
        .example("(apprendre demi-tour (repeter 2 (tourner-droite))) (demi-tour)"),
    Entry::syntax("faire", "action…", definitions::begin)
        .help("Regroupe plusieurs actions en une seule, par exemple dans un si.", "Groups several actions into one, for example inside a si.")
        .example("(si (peut-avancer?) (faire (avancer) (tourner-droite)))"),
    Entry::procedure("pas", 1..=1, |_, arguments| Ok((!is_true(&arguments[0], || None)?).into()))
        .operands("condition")
        .help("Répond le contraire de la condition.", "Answers the opposite of the condition.")
        .example("(si (pas (peut-avancer?)) (tourner-droite))"),
    Entry::syntax("et", "condition…", bambin::et_ou)
        .help("Répond oui si toutes les conditions sont vraies.", "Answers oui if all the conditions are true.")
        .example("(si (et (peut-avancer?) (pas (regarder))) (avancer))"),
    Entry::syntax("ou", "condition…", bambin::et_ou)
        .help("Répond oui si au moins une condition est vraie.", "Answers oui if at least one condition is true.")
        .example("(ecrire (ou (objet-ici? pomme) (objet-ici? banane)))"),
    Entry::procedure("ecrire", 0..=ANY, |host, arguments| host.write_values(&arguments, Style::Ecrire, "\n").map(|()| Datum::Void))
        .also(&["écrire"])
        .operands("truc…")
        .help("Écrit les trucs à l'écran, puis va à la ligne.", "Writes the things on the screen, then starts a new line.")
        .example("(ecrire \"Je suis en\" (position))"),
    Entry::procedure("hasard", 1..=1, random)
        .also(&["random"])
        .operands("n")
        .help("Tire au hasard un nombre de 0 à n-1.", "Draws a number at random, from 0 to n-1.")
        .example("(repeter (hasard 4) (tourner-droite))"),
    Entry::procedure("arreter", 0..=0, |_, _| Err(Error::stop()))
        .also(&["arrêter"])
        .help("Arrête le programme tout de suite.", "Stops the program at once.")
        .example("(si (regarder) (arreter))"),
    Entry::syntax("aide", "[mot]", bambin::aide)
        .help("Donne la liste des mots, ou explique un mot.", "Lists the words, or explains one.")
        .example("(aide repeter)"),
    Entry::constant("oui", || Datum::BoolV(true)).help("La réponse vraie.", "The true answer."),
    Entry::constant("non", || Datum::BoolV(false)).help("La réponse fausse.", "The false answer."),
];

/// Bambin's truth. A procedure or an action as a condition is a slip, so it is neither.
#[inline]
pub(super) fn is_true<'a>(
    value: &Datum,
    written: impl Fn() -> Option<&'a str>,
) -> Result<bool, Error> {
    let slip = |key: &'static str| {
        let name = written()
            .map(str::to_owned)
            .or_else(|| word_name(value))
            .unwrap_or_else(|| brief(value));
        Err(Error::new("wrong-type", key).with("word", name))
    };
    match value {
        Datum::BoolV(truth) => Ok(*truth),
        Datum::Void => slip("condition-without-answer"),
        _ if is_procedure(value) => slip("condition-not-called"),
        _ => Ok(!is_nil(value) && !matches!(symbol_name(value), Some("rien" | "non"))),
    }
}

fn word_name(value: &Datum) -> Option<String> {
    match crate::datum::extra(value).as_deref() {
        Some(crate::datum::Extra::Word(word)) => Some(word.name().to_owned()),
        _ => None,
    }
}

fn random(host: &mut Host, arguments: Arguments<'_>) -> Answer {
    let bound = arguments
        .read(0, "kind-positive", |value| number::to_i64(value).filter(|bound| *bound > 0))?;
    Ok(number::integer(host.random.below(bound.unsigned_abs())))
}
