//! What a game shows: the world, and a few lines under it.

use bambin::Key;
use bambin::draw::Screen;
use bambin_messages::{key, message, printable};

use super::round::Round;
use crate::messages::say;
use crate::terminal;

/// Under the world: the banner, the status, what was written, and the keys.
const FOOTER: usize = 4;

/// The whole screen, drawn over the last one so that nothing flickers.
pub fn picture(round: &Round, screen: &mut Screen) -> String {
    let (columns, rows) = terminal::size();
    // Erasing to the end of a full line would erase its last column too.
    let columns = columns - 1;
    let game = round.interpreter.game();
    let mut lines = screen.lines(round.interpreter.world(), columns, rows.saturating_sub(FOOTER));
    let news = verdict(round).unwrap_or_else(|| round.written.clone());
    let footer = [game.banner.clone(), status(round), news, say(message!("play-keys"))];
    lines.extend(footer.iter().map(|line| one_line(line, columns)));
    lines.truncate(rows);
    format!("\x1b[H{}\x1b[K\x1b[J", lines.join("\x1b[K\r\n"))
}

/// What stays in the terminal afterwards.
pub fn final_picture(round: &Round) -> String {
    let (columns, rows) = terminal::size();
    let world = round.interpreter.world();
    let mut lines = Screen::new(terminal::ink()).lines(world, columns, rows.saturating_sub(FOOTER));
    lines.extend(verdict(round).map(|verdict| printable(&verdict).into_owned()));
    lines.push(say(message!(
        "play-summary",
        ticks = round.ticks,
        seed = round.seed.number.to_string()
    )));
    lines.join("\n") + "\n"
}

fn status(round: &Round) -> String {
    let world = round.interpreter.world();
    let turtle = world.turtle_traits();
    let status = say(message!(
        "play-status",
        tick = round.ticks,
        entities = world.entity_count(),
        life = turtle.life,
        energy = turtle.energy
    ));
    if !round.is_paused {
        return status;
    }
    let keys: Vec<&str> = round.keys.iter().map(Key::name).collect();
    format!("{status}   {} {}", say(message!("play-paused")), keys.join(" "))
}

fn verdict(round: &Round) -> Option<String> {
    let ending = round.interpreter.game().ending.as_ref()?;
    let key = if ending.is_won { key!("play-won") } else { key!("play-lost") };
    Some(format!("{} {}", say(key), ending.message))
}

/// Lines do not wrap, so wide characters that pass the edge do no harm.
fn one_line(text: &str, columns: usize) -> String {
    let start: String = text.chars().take(columns).collect();
    printable(&start).replace(['\n', '\t'], " ")
}
