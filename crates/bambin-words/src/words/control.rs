//! What holds a child's program together.

use bambin_formats::words::{is_false_symbol, is_false_text, spellings};
use bambin_messages::{error, key};

use super::asking;
use super::scheme::output::write_values;
use crate::datum::{Datum, Style, brief, egal, is_nil, is_procedure, symbol_name};
use crate::meter::stop;
use crate::runtime::{ANY, Answer, Arguments, Entry, Keyword, Runtime, Word};
use crate::{Error, number};

pub(super) const WORDS: &[Entry] = &[
    Entry::syntax("repeter", "n action…", Keyword::Repeter)
        .also(spellings::REPETER)
        .example("(repeter 4 (avancer) (tourner-droite))"),
    Entry::syntax("si", "condition action [autre-action]", Keyword::Si)
        .example("(si (peut-avancer?) (avancer) (tourner-droite))"),
    Entry::syntax("tant-que", "condition action…", Keyword::TantQue)
        .example("(tant-que (peut-avancer?) (avancer))"),
    Entry::syntax("jusqu-a", "condition action…", Keyword::JusquA)
        .also(spellings::JUSQU_A)
        .example("(jusqu-a (pas (peut-avancer?)) (avancer))"),
    Entry::syntax("toujours", "action…", Keyword::Toujours)
        .example("(toujours (si (peut-avancer?) (avancer) (arreter)))"),
    Entry::syntax("apprendre", "nom action…", Keyword::Apprendre)
        .example("(apprendre demi-tour (repeter 2 (tourner-droite))) (demi-tour)"),
    Entry::syntax("faire", "action…", Keyword::Begin)
        .example("(si (peut-avancer?) (faire (avancer) (tourner-droite)))"),
    Entry::procedure("pas", 1..=1, |_, arguments| Ok((!is_true(&arguments[0], || None)?).into()))
        .ignoring_contents()
        .operands("condition")
        .example("(si (pas (peut-avancer?)) (tourner-droite))"),
    Entry::syntax("et", "condition…", Keyword::Et)
        .example("(si (et (peut-avancer?) (pas (regarder))) (avancer))"),
    Entry::syntax("ou", "condition…", Keyword::Ou)
        .example("(ecrire (ou (objet-ici? pomme) (objet-ici? banane)))"),
    Entry::procedure("egal?", 2..=2, |runtime, arguments| {
        egal(&arguments[0], &arguments[1], &mut runtime.meter).map(Datum::BoolV)
    })
    .ignoring_contents()
    .also(spellings::EGAL)
    .operands("truc autre-truc")
    .example("(si (egal? (direction) est) (avancer))"),
    Entry::syntax("variable", "nom valeur", Keyword::Define)
        .example("(variable score 0) (ecrire score)"),
    Entry::syntax("mettre", "nom valeur", Keyword::Set)
        .example("(variable score 0) (mettre score 10) (ecrire score)"),
    Entry::syntax("augmenter", "nom [n]", Keyword::Augmenter)
        .example("(variable score 0) (augmenter score) (ecrire score)"),
    Entry::syntax("diminuer", "nom [n]", Keyword::Diminuer)
        .example("(variable vies 3) (diminuer vies) (ecrire vies)"),
    Entry::procedure("ecrire", 0..=ANY, |runtime, arguments| {
        write_values(runtime, None, &arguments, Style::Ecrire, "\n")
    })
    .also(spellings::ECRIRE)
    .operands("truc…")
    .example("(ecrire \"Je suis en\" (position))"),
    Entry::command("demander", 0..=1, asking::ask)
        .operands("[question]")
        .example("(repeter (demander \"Combien de pas ?\") (avancer))"),
    Entry::procedure("hasard", 1..=1, random)
        .operands("n")
        .example("(repeter (hasard 4) (tourner-droite))"),
    Entry::procedure("arreter", 0..=0, |_, _| Err(stop()))
        .also(spellings::ARRETER)
        .example("(si (regarder) (arreter))"),
    Entry::syntax("aide", "[mot]", Keyword::Aide).example("(aide repeter)"),
    Entry::constant("oui", || Datum::BoolV(true)),
    Entry::constant("non", || Datum::BoolV(false)),
];

/// Bambin's truth. A procedure or an action as a condition is a slip, so it is neither.
#[inline]
pub(super) fn is_true<'a>(
    value: &Datum,
    written: impl Fn() -> Option<&'a str>,
) -> Result<bool, Error> {
    let name = || {
        let written = written().map(str::to_owned);
        written.or_else(|| Some(Word::of(value)?.name().to_owned())).unwrap_or_else(|| brief(value))
    };
    match value {
        Datum::BoolV(truth) => Ok(*truth),
        Datum::StringV(text) => Ok(!is_false_text(text)),
        Datum::Void => Err(error!("wrong-type", "condition-without-answer", word = name())),
        _ if is_procedure(value) => {
            Err(error!("wrong-type", "condition-not-called", word = name()))
        }
        _ => Ok(!is_nil(value) && !symbol_name(value).is_some_and(is_false_symbol)),
    }
}

pub(super) fn random(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let bound = arguments
        .read(0, key!("kind-positive"), |value| number::to_i64(value).filter(|bound| *bound > 0))?;
    Ok(number::integer(runtime.stage.random.below(bound.unsigned_abs())))
}
