//! What old programs expect of their interpreter, then what we refuse.

use bambin_messages::error;

use crate::datum::{Datum, Style, print_all, symbol_name};
use crate::meter::stop;
use crate::runtime::{ANY, Answer, Arguments, Entry, Meaning, Runtime};
use crate::words::control;
use crate::{Error, number};

/// How much of the arguments of `error` a message shows, in bytes.
const LONGEST_ERROR: usize = 400;

/// The features of SLIB whose usual procedures we have.
const FEATURES: &str = "common-list-functions defmacro delay dynamic-wind eval fluid-let format \
    full-continuation ieee-p1178 line-i/o logical macro macro-by-example multiarg-apply multiarg/and- \
    promise r4rs r5rs random rationalize rev2-procedures rev4-optional-procedures rev4-report sort \
    srfi-1 srfi-6 srfi-9 srfi-23 srfi-28 string-case string-port string-search values with-file";

const fn complex(name: &'static str) -> Entry {
    Entry::new(
        name,
        0..=ANY,
        Meaning::Refused(|word| error!("unsupported", "unsupported-complex", word)),
    )
}

const fn transcript(name: &'static str) -> Entry {
    Entry::new(name, 0..=ANY, Meaning::Refused(|word| error!("forbidden", "no-transcripts", word)))
}

pub(in crate::words) const WORDS: &[Entry] = &[
    Entry::procedure("error", 0..=ANY, |_, arguments| Err(error(&arguments))).also(&["slib:error"]),
    Entry::procedure("assert", 1..=ANY, |_, arguments| match &*arguments {
        [Datum::BoolV(false)] => Err(error!("program-error", "assertion-failed")),
        [Datum::BoolV(false), reasons @ ..] => Err(error(reasons)),
        _ => Ok(Datum::Void),
    })
    .library(),
    Entry::procedure("exit", 0..=1, |_, _| Err(stop())).library(),
    with_id!(RANDOM = Entry::procedure("random", 1..=1, random).library()),
    Entry::procedure("gensym", 0..=1, |runtime, _| {
        // The reader folds names to lower case, so no program can write this one.
        let name = format!("G{}", runtime.globals.next_serial());
        runtime.symbol(&name)
    })
    .also(&["gentemp"])
    .library(),
    Entry::procedure("require", 1..=1, require),
    Entry::procedure("provide", 1..=1, |runtime, arguments| {
        let name = feature(&arguments[0])?;
        if runtime.loader.provided.insert(name.to_owned()) {
            runtime.sites.charge(name.len() + 64);
        }
        Ok(Datum::Void)
    })
    .library(),
    Entry::procedure("provided?", 1..=1, |runtime, arguments| {
        Ok(is_provided(runtime, feature(&arguments[0])?).into())
    })
    .library(),
    Entry::procedure("%prefers-slib?", 0..=0, |runtime, _| Ok(runtime.loader.prefers_slib.into())),
    complex("make-rectangular"),
    complex("make-polar"),
    complex("real-part"),
    complex("imag-part"),
    complex("angle"),
    transcript("transcript-on"),
    transcript("transcript-off"),
];

fn error(reasons: &[Datum]) -> Error {
    error!(
        "program-error",
        "program-error",
        text = print_all(reasons, Style::Ecrire, LONGEST_ERROR).0
    )
}

fn random(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    const STEPS: u64 = 1 << f64::MANTISSA_DIGITS;
    match arguments[0] {
        Datum::NumV(bound) if bound > 0.0 && bound.is_finite() => {
            Ok(Datum::NumV(runtime.stage.random.below(STEPS) as f64 / STEPS as f64 * bound))
        }
        _ => control::random(runtime, arguments),
    }
}

fn feature(argument: &Datum) -> Result<&str, Error> {
    let name = symbol_name(argument).ok_or_else(|| error!("forbidden", "require-file"))?;
    Some(name)
        .filter(|name| name.len() <= number::LONGEST_NUMBER)
        .ok_or_else(|| error!("size-limit", "word-too-long", limit = number::LONGEST_NUMBER))
}

fn is_provided(runtime: &Runtime, feature: &str) -> bool {
    FEATURES.split(' ').any(|known| known == feature) || runtime.loader.provided.contains(feature)
}

fn require(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    runtime.meter.spend(100)?;
    match feature(&arguments[0])? {
        "common-list-functions" => runtime.loader.prefers_slib = true,
        "srfi-1" => runtime.loader.prefers_slib = false,
        feature if is_provided(runtime, feature) => {}
        feature => runtime.warn(error!("unsupported", "unknown-feature", feature)),
    }
    Ok(Datum::Void)
}
