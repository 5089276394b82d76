//! The words that make time pass, and that turn a world into a game.

use bambin_messages::{error, key};

use super::ticks;
use crate::datum::{Datum, Style, print_all};
use crate::meter::stop;
use crate::runtime::{ANY, Answer, Arguments, Entry, Runtime};
use crate::{Ending, Error};

/// A banner is one line of a screen.
const LONGEST_BANNER: usize = 1_000;

pub(super) const WORDS: &[Entry] = &[
    Entry::command("tic", 0..=1, |runtime, arguments| {
        if runtime.calls.is_ticking {
            return Err(error!("wrong-value", "tick-in-tick"));
        }
        ticks::play_ticks(runtime, arguments.optional(0, 1, Arguments::natural)?)
    })
    .operands("[n]")
    .example("(tic 3)"),
    Entry::procedure("appuyer", 1..=1, |runtime, arguments| {
        runtime.meter.spend(200)?;
        runtime.stage.world.press(arguments.key(0)?);
        Ok(Datum::Void)
    })
    .operands("\"touche\"")
    .example("(appuyer \"FU\") (tic)"),
    Entry::procedure("quand-pop", 1..=1, |runtime, arguments| {
        bind(&mut runtime.scene.on_pop, arguments)
    })
    .operands("procédure")
    .example("(quand-pop (lambda (qui direction) (ecrire qui direction))) (pop)"),
    Entry::procedure("quand-wizz", 1..=1, |runtime, arguments| {
        bind(&mut runtime.scene.on_wizz, arguments)
    })
    .operands("procédure")
    .example("(quand-wizz (lambda (qui direction) (donner qui pomme))) (wizz)"),
    Entry::procedure("a-chaque-tic", 1..=1, |runtime, arguments| {
        bind(&mut runtime.scene.on_tick, arguments)
    })
    .also(&["à-chaque-tic"])
    .operands("procédure")
    .example("(a-chaque-tic (lambda () (ecrire (vie)))) (tic 2)"),
    Entry::procedure("selon-la-langue", 1..=ANY, |runtime, arguments| {
        Ok(arguments.get(runtime.language as usize).unwrap_or(&arguments[0]).clone())
    })
    .operands("français anglais")
    .example("(annoncer (selon-la-langue \"Bonjour\" \"Hello\"))"),
    Entry::procedure("annoncer", 0..=64, |runtime, arguments| {
        runtime.scene.game.banner = sentence(runtime, arguments)?;
        Ok(Datum::Void)
    })
    .operands("truc…")
    .example("(annoncer \"Score :\" 12)"),
    Entry::procedure("cadence", 1..=1, |runtime, arguments| {
        let rate = u32::try_from(arguments.natural(0)?).ok().filter(|rate| (1..=60).contains(rate));
        runtime.scene.game.ticks_per_second =
            rate.ok_or_else(|| arguments.wrong(&arguments[0], key!("kind-rate")))?;
        Ok(Datum::Void)
    })
    .operands("n")
    .example("(cadence 10)"),
    Entry::procedure("gagner", 0..=64, |runtime, arguments| end(runtime, arguments, true))
        .operands("truc…")
        .example("(si (dans-le-sac? pomme) (gagner \"Bravo !\"))"),
    Entry::procedure("perdre", 0..=64, |runtime, arguments| end(runtime, arguments, false))
        .operands("truc…")
        .example("(si (= (energie) 0) (perdre \"Plus d'énergie.\"))"),
];

/// `non` unbinds it.
fn bind(hook: &mut Option<Datum>, arguments: Arguments<'_>) -> Answer {
    *hook = if matches!(arguments[0], Datum::BoolV(false)) {
        None
    } else {
        Some(arguments.procedure(0)?.clone())
    };
    Ok(Datum::Void)
}

/// The arguments as `ecrire` prints them, cut to the length of a banner.
fn sentence(runtime: &mut Runtime, arguments: Arguments<'_>) -> Result<String, Error> {
    let (text, _) = print_all(&arguments, Style::Ecrire, LONGEST_BANNER);
    runtime.meter.spend(8 + text.len() / 4)?;
    Ok(text.chars().take(LONGEST_BANNER).collect())
}

fn end(runtime: &mut Runtime, arguments: Arguments<'_>, is_won: bool) -> Answer {
    let message = sentence(runtime, arguments)?;
    if !message.is_empty() {
        runtime.write(&format!("{message}\n"))?;
    }
    runtime.scene.game.ending = Some(Ending { is_won, message });
    Err(stop())
}
