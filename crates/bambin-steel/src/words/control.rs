//! What holds a program together. The macros themselves are in `module.scm`.

use bambin_formats::words::{is_false_symbol, is_false_text, numeral, spellings};
use bambin_messages::{Error, error, key};
use steel::SteelVal;

use super::{ANY, Answer, Word, help};
use crate::arguments::{Arguments, natural};
use crate::equality::egal;
use crate::printer::{brief, plain};
use crate::stage::Stage;

pub(super) const WORDS: &[Word] = &[
    Word::syntax("repeter", "n action…").native(1..=1, count).also(spellings::REPETER),
    Word::syntax("si", "condition action [autre-action]"),
    Word::syntax("tant-que", "condition action…"),
    Word::syntax("jusqu-a", "condition action…").also(spellings::JUSQU_A),
    Word::syntax("toujours", "action…"),
    Word::syntax("apprendre", "nom action…").native(1..=1, |_, arguments| match &arguments[0] {
        SteelVal::SymbolV(_) => Ok(SteelVal::Void),
        _ => Err(error!("syntax", "apprendre-without-name")),
    }),
    Word::syntax("faire", "action…"),
    Word::procedure("pas", 1..=1, |_, arguments| {
        Ok((!is_true(&arguments[0], &arguments[0])?).into())
    })
    .operands("condition"),
    Word::syntax("et", "condition…"),
    Word::syntax("ou", "condition…"),
    Word::procedure("egal?", 2..=2, |_, arguments| Ok(egal(&arguments[0], &arguments[1]).into()))
        .also(spellings::EGAL)
        .operands("truc autre-truc"),
    Word::syntax("variable", "nom valeur"),
    Word::syntax("mettre", "nom valeur"),
    Word::syntax("augmenter", "nom [n]").native(1..=1, number),
    Word::syntax("diminuer", "nom [n]").native(1..=1, number),
    Word::procedure("ecrire", 0..=ANY, |_, arguments| {
        Ok((Vec::from_iter(arguments.iter().map(plain)).join(" ") + "\n").into())
    })
    .wrapped("%printing")
    .also(spellings::ECRIRE)
    .operands("truc…"),
    Word::procedure("demander", 0..=1, |_, arguments| {
        Ok(arguments.iter().map(plain).collect::<String>().into())
    })
    .wrapped("%asking")
    .operands("[question]"),
    Word::procedure("hasard", 1..=1, random).operands("n"),
    Word::procedure("arreter", 0..=0, |_, _| Err(error!("stopped", "interrupted")))
        .also(spellings::ARRETER),
    Word::syntax("aide", "[mot]").native(0..=1, help::help),
    Word::variable("oui"),
    Word::variable("non"),
];

pub(super) const HELPERS: &[Word] = &[
    Word::procedure("true?", 2..=2, |_, arguments| {
        is_true(&arguments[0], &arguments[1]).map(SteelVal::BoolV)
    }),
    Word::procedure("answer", 1..=1, |_, arguments| match &arguments[0] {
        SteelVal::StringV(line) => Ok(line.trim().to_owned().into()),
        _ => Err(error!("no-input", "no-answer")),
    }),
    Word::procedure("numeral", 1..=1, |_, arguments| {
        Ok(numeral(arguments.text(0)?).map_or(SteelVal::BoolV(false), SteelVal::from))
    }),
];

fn number(_: &mut Stage, arguments: Arguments<'_>) -> Answer {
    arguments.read(0, key!("kind-number"), |value| {
        use SteelVal::{BigNum, BigRational, IntV, NumV, Rational};
        matches!(value, IntV(_) | NumV(_) | BigNum(_) | Rational(_) | BigRational(_))
            .then(|| value.clone())
    })
}

/// Bambin's truth. `written` is the condition as the script has it, for the message.
fn is_true(value: &SteelVal, written: &SteelVal) -> Result<bool, Error> {
    match value {
        SteelVal::BoolV(truth) => Ok(*truth),
        SteelVal::SymbolV(name) => Ok(!is_false_symbol(name)),
        SteelVal::StringV(text) => Ok(!is_false_text(text)),
        SteelVal::ListV(list) => Ok(!list.is_empty()),
        SteelVal::Void => {
            Err(error!("wrong-type", "condition-without-answer", word = brief(written)))
        }
        _ if value.is_function() => {
            Err(error!("wrong-type", "condition-not-called", word = brief(written)))
        }
        _ => Ok(true),
    }
}

/// The number of turns of a `repeter`, exact. No run could finish more than the largest.
fn count(_: &mut Stage, arguments: Arguments<'_>) -> Answer {
    match (natural(&arguments[0]), &arguments[0]) {
        (Some(turns), _) => Ok(SteelVal::IntV(isize::try_from(turns).unwrap_or(isize::MAX))),
        (_, SteelVal::Void) => Err(error!("wrong-type", "count-without-value")),
        (_, other) => Err(error!("wrong-type", "bad-count", found = brief(other))),
    }
}

fn random(stage: &mut Stage, arguments: Arguments<'_>) -> Answer {
    let bound = arguments.read(0, key!("kind-positive"), |value| {
        natural(value).filter(|bound| *bound > 0 && isize::try_from(*bound).is_ok())
    })?;
    Ok(SteelVal::IntV(stage.random.below(bound) as isize))
}
