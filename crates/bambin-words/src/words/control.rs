//! What holds a child's program together.

use bambin_messages::{error, key};

use super::operands::{ACTION, CONDITION, DATA, HEADER, N, NEW_NAME, THING, VALUE, VARIABLE};
use super::scheme::output::write_values;
use super::{asking, slips};
use crate::datum::{Datum, Style, brief, egal, is_nil, is_procedure, symbol_name};
use crate::meter::stop;
use crate::names::{is_false_symbol, is_false_text};
use crate::runtime::word::{Gives, Slot};
use crate::runtime::{Answer, Arguments, Entry, Keyword, Runtime, Word};
use crate::{Error, number};

pub(super) const WORDS: &[Entry] = words![
    REPETER = Entry::syntax("repeter", &[N, ACTION.one_or_more()], Keyword::Repeter)
        .also(&["répéter"])
        .giving(Gives::Nothing)
        .icon("repeat")
        .example("(repeter 4 (avancer) (tourner-droite))"),
    SI = Entry::syntax(
        "si",
        &[CONDITION, ACTION, ACTION.named("autre-action").optional()],
        Keyword::Si
    )
    .example("(si (peut-avancer?) (avancer) (tourner-droite))"),
    TANT_QUE = Entry::syntax("tant-que", &[CONDITION, ACTION.one_or_more()], Keyword::TantQue)
        .giving(Gives::Nothing)
        .example("(tant-que (peut-avancer?) (avancer))"),
    JUSQU_A = Entry::syntax("jusqu-a", &[CONDITION, ACTION.one_or_more()], Keyword::JusquA)
        .also(&["jusqu'à", "jusqu'a", "jusqu-à"])
        .giving(Gives::Nothing)
        .example("(jusqu-a (pas (peut-avancer?)) (avancer))"),
    TOUJOURS = Entry::syntax("toujours", &[ACTION.one_or_more()], Keyword::Toujours)
        .giving(Gives::Nothing)
        .example("(toujours (si (peut-avancer?) (avancer) (arreter)))"),
    APPRENDRE = Entry::syntax("apprendre", &[HEADER, ACTION.one_or_more()], Keyword::Apprendre)
        .giving(Gives::Nothing)
        .example("(apprendre demi-tour (repeter 2 (tourner-droite))) (demi-tour)"),
    FAIRE = Entry::syntax("faire", &[ACTION.one_or_more()], Keyword::Begin)
        .example("(si (peut-avancer?) (faire (avancer) (tourner-droite)))"),
    PAS = Entry::question("pas", &[CONDITION], |runtime, arguments| {
        let holds = is_true(&arguments[0], || None)?;
        if holds && !matches!(arguments[0], Datum::BoolV(_)) {
            slips::check_condition(runtime, &arguments[0], true);
        }
        Ok((!holds).into())
    })
    .ignoring_contents()
    .example("(si (pas (peut-avancer?)) (tourner-droite))"),
    ET = Entry::syntax("et", &[CONDITION.one_or_more()], Keyword::Et)
        .giving(Gives::Answer)
        .operator()
        .example("(si (et (peut-avancer?) (pas (regarder))) (avancer))"),
    OU = Entry::syntax("ou", &[CONDITION.one_or_more()], Keyword::Ou)
        .giving(Gives::Answer)
        .operator()
        .example("(ecrire (ou (objet-ici? pomme) (objet-ici? banane)))"),
    EGAL = Entry::question("egal?", &[THING, VALUE.named("autre-truc")], |runtime, arguments| {
        egal(&arguments[0], &arguments[1], runtime.is_on_sheet(), &mut runtime.meter)
            .map(Datum::BoolV)
    })
    .ignoring_contents()
    .also(&["égal?"])
    .example("(si (egal? (direction) est) (avancer))"),
    VARIABLE = Entry::syntax("variable", &[NEW_NAME, VALUE], Keyword::Define)
        .giving(Gives::Nothing)
        .example("(variable score 0) (ecrire score)"),
    METTRE = Entry::syntax("mettre", &[VARIABLE, VALUE], Keyword::Set)
        .giving(Gives::Nothing)
        .example("(variable score 0) (mettre score 10) (ecrire score)"),
    AUGMENTER = Entry::syntax("augmenter", &[VARIABLE, N.optional()], Keyword::Augmenter)
        .giving(Gives::Nothing)
        .example("(variable score 0) (augmenter score) (ecrire score)"),
    DIMINUER = Entry::syntax("diminuer", &[VARIABLE, N.optional()], Keyword::Diminuer)
        .giving(Gives::Nothing)
        .example("(variable vies 3) (diminuer vies) (ecrire vies)"),
    ECRIRE = Entry::effect("ecrire", &[THING.zero_or_more()], |runtime, arguments| {
        slips::check_written(runtime, &arguments);
        write_values(runtime, None, &arguments, Style::Ecrire, "\n")
    })
    .also(&["écrire"])
    .example("(ecrire \"Je suis en\" (position))"),
    DEMANDER = Entry::request("demander", &[VALUE.named("question").optional()], asking::ask)
        .example("(repeter (demander \"Combien de pas ?\") (avancer))"),
    HASARD = Entry::value("hasard", &[N, N.named("max").optional()], random)
        .example("(repeter (hasard 4) (tourner-droite)) (ecrire (hasard 1 6))"),
    ARRETER = Entry::effect("arreter", &[], |_, _| Err(stop()))
        .also(&["arrêter"])
        .example("(si (regarder) (arreter))"),
    AIDE = Entry::syntax("aide", &[DATA.named("mot").optional()], Keyword::Aide)
        .example("(aide repeter)"),
    OUI = Entry::constant("oui", Slot::Condition, || Datum::BoolV(true)),
    NON = Entry::constant("non", Slot::Condition, || Datum::BoolV(false)),
];

/// Bambin's truth. A procedure or an action as a condition is a slip, so it is neither.
#[inline]
pub fn is_true<'a>(value: &Datum, written: impl Fn() -> Option<&'a str>) -> Result<bool, Error> {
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
    if arguments.len() == 2 {
        return random_between(runtime, arguments);
    }
    let bound = arguments
        .read(0, key!("kind-positive"), |value| number::to_i64(value).filter(|bound| *bound > 0))?;
    Ok(number::integer(runtime.stage.random.below(bound.unsigned_abs())))
}

fn random_between(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let bound = |index| {
        arguments.read(index, key!("kind-integer"), |it| number::is_integer(it).then_some(it))
    };
    let (least, most) = (bound(0)?, bound(1)?);
    let refusal = || error!("wrong-value", "random-too-wide");
    let (least, most) = number::to_i64(least).zip(number::to_i64(most)).ok_or_else(refusal)?;
    if least > most {
        let (least, most) = (least.to_string(), most.to_string());
        return Err(error!("wrong-value", "random-reversed", least, most));
    }
    let count = most.abs_diff(least).checked_add(1).ok_or_else(refusal)?;
    Ok(number::integer(i128::from(least) + i128::from(runtime.stage.random.below(count))))
}
