//! The words that make time pass, and that turn a world into a game.

use super::Arguments;
use super::entry::{Answer, Entry};
use crate::datum::{Datum, Style, print};
use crate::host::Host;
use crate::{Ending, Error};

/// A banner is one line of a screen.
const LONGEST_BANNER: usize = 1_000;

pub(super) const WORDS: &[Entry] = &[
    Entry::command("tic", 0..=1, |host, arguments| {
        if host.scene.is_ticking {
            return Err(Error::new("wrong-value", "tick-in-tick"));
        }
        host.play_ticks(arguments.optional(0, 1, Arguments::natural)?)
    })
    .operands("[n]")
    .help(
        "Fait jouer un tour à toutes les entités, ou n tours.",
        "Makes every entity play one turn, or n turns.",
    )
    .example("(tic 3)"),
    Entry::procedure("appuyer", 1..=1, |host, arguments| {
        host.meter.spend(200)?;
        host.stage.world.press(arguments.key(0)?);
        Ok(Datum::Void)
    })
    .operands("\"touche\"")
    .help(
        "Tient une touche enfoncée pendant le prochain tic.",
        "Holds a key down during the next tick.",
    )
    .example("(appuyer \"FU\") (tic)"),
    Entry::procedure("quand-pop", 1..=1, |host, arguments| bind(&mut host.scene.on_pop, arguments))
        .operands("procédure")
        .help(
            "Donne un sens à Pop : la procédure reçoit qui l'a fait, et vers où.",
            "Gives Pop a meaning: the procedure gets who did it, and which way.",
        )
        .example("(quand-pop (lambda (qui direction) (ecrire qui direction))) (pop)"),
    Entry::procedure("quand-wizz", 1..=1, |host, arguments| {
        bind(&mut host.scene.on_wizz, arguments)
    })
    .operands("procédure")
    .help(
        "Donne un sens à Wizz : la procédure reçoit qui l'a fait, et vers où.",
        "Gives Wizz a meaning: the procedure gets who did it, and which way.",
    )
    .example("(quand-wizz (lambda (qui direction) (donner qui pomme))) (wizz)"),
    Entry::procedure("a-chaque-tic", 1..=1, |host, arguments| {
        bind(&mut host.scene.on_tick, arguments)
    })
    .also(&["à-chaque-tic"])
    .operands("procédure")
    .help(
        "Appelle cette procédure à la fin de chaque tic.",
        "Calls that procedure at the end of each tick.",
    )
    .example("(a-chaque-tic (lambda () (ecrire (vie)))) (tic 2)"),
    Entry::procedure("annoncer", 0..=64, |host, arguments| {
        host.scene.game.banner = sentence(host, arguments)?;
        Ok(Datum::Void)
    })
    .operands("truc…")
    .help(
        "Choisit la ligne affichée sous un jeu, par exemple le score.",
        "Sets the line shown under a game, such as the score.",
    )
    .example("(annoncer \"Score :\" 12)"),
    Entry::procedure("cadence", 1..=1, |host, arguments| {
        let rate = u32::try_from(arguments.natural(0)?).ok().filter(|rate| (1..=60).contains(rate));
        host.scene.game.ticks_per_second =
            rate.ok_or_else(|| arguments.wrong(&arguments[0], "kind-rate"))?;
        Ok(Datum::Void)
    })
    .operands("n")
    .help(
        "Choisit le nombre de tics par seconde d'un jeu, de 1 à 60.",
        "Sets the number of ticks a second in a game, from 1 to 60.",
    )
    .example("(cadence 10)"),
    Entry::procedure("gagner", 0..=64, |host, arguments| end(host, arguments, true))
        .operands("truc…")
        .help(
            "Arrête le programme : la partie est gagnée, avec ce message.",
            "Stops the program: the game is won, with that message.",
        )
        .example("(si (dans-le-sac? pomme) (gagner \"Bravo !\"))"),
    Entry::procedure("perdre", 0..=64, |host, arguments| end(host, arguments, false))
        .operands("truc…")
        .help(
            "Arrête le programme : la partie est perdue, avec ce message.",
            "Stops the program: the game is lost, with that message.",
        )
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
fn sentence(host: &mut Host, arguments: Arguments<'_>) -> Result<String, Error> {
    let mut text = String::new();
    for (index, value) in arguments.iter().enumerate() {
        text.push_str(if index == 0 { "" } else { " " });
        if !print(value, Style::Ecrire, LONGEST_BANNER, &mut text) {
            break;
        }
    }
    host.meter.spend(8 + text.len() / 4)?;
    Ok(text.chars().take(LONGEST_BANNER).collect())
}

fn end(host: &mut Host, arguments: Arguments<'_>, is_won: bool) -> Answer {
    let message = sentence(host, arguments)?;
    if !message.is_empty() {
        host.write(&format!("{message}\n"))?;
    }
    host.scene.game.ending = Some(Ending { is_won, message });
    Err(Error::stop())
}
