//! Writes a world as the Bambin script that builds it.

use bambin_core::{Coordinates, Count, Line, MAX_COUNT, Object, Position, World};
use unicode_normalization::is_nfc;

use super::script_population::{categories, population};
use super::{LongWall, long_walls};

/// From this length on, a wall is built by a loop.
const LONG_WALL: i32 = 6;

/// Binding one of these as an object would undo the script's own work.
const NEVER_BOUND: [&str; 5] = [Object::WALL, "creer-objet", "monde", "limite-x", "limite-y"];

/// The `.scm` world, which holds everything.
///
/// Names are quoted and bound last, as an object may bear the name of any word.
pub fn write_script(world: &World) -> String {
    let limit = |side: Option<u32>| side.map_or("non".to_owned(), |side| side.to_string());
    let numbering = match world.coordinates() {
        Coordinates::Board => "plateau",
        Coordinates::Streets => "rues",
    };
    let start = vec![
        format!("; monde Bambin, format {}", world.format()),
        format!("(set! limite-x {})", limit(world.bounds().width)),
        format!("(set! limite-y {})", limit(world.bounds().height)),
        format!("(creer-monde '{numbering})"),
    ];
    let walls = long_walls(world).into_iter().flat_map(wall).collect();
    let parts = [
        start,
        turtle(world),
        walls,
        categories(world),
        objects(world),
        drawing(world),
        population(world),
        bindings(world),
    ];
    let parts = parts.iter().filter(|lines| !lines.is_empty());
    parts.map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

fn turtle(world: &World) -> Vec<String> {
    let (Position { x, y }, facing) = (world.turtle().at, world.turtle().facing.word());
    let mut lines = vec![format!("(placer-tortue {x} {y} '{facing})"), "(vider-le-sac)".to_owned()];
    for (object, count) in world.bag().runs().rev() {
        let object = symbol(object.name());
        lines.extend(in_batches(count, |count| format!("(remplir-le-sac {object} {count})")));
    }
    lines
}

fn wall(wall: LongWall) -> Vec<String> {
    let (Position { x, y }, side, last) = (wall.at, wall.side.word(), wall.last());
    if wall.length < LONG_WALL {
        let cells = (0..wall.length).map(|step| wall.cell(step));
        cells.map(|at| format!("(poser-mur {} {} '{side})", at.x, at.y)).collect()
    } else if wall.is_horizontal() {
        vec![format!("(do ((x {x} (+ x 1))) ((> x {})) (poser-mur x {y} '{side}))", last.x)]
    } else {
        vec![format!("(do ((y {y} (+ y 1))) ((> y {})) (poser-mur {x} y '{side}))", last.y)]
    }
}

fn objects(world: &World) -> Vec<String> {
    let mut lines = Vec::new();
    for (Position { x, y }, pile) in world.piles() {
        for (object, count) in pile.runs().rev() {
            let object = symbol(object.name());
            lines.extend(in_batches(count, |count| match count {
                "1" => format!("(poser-dans-le-monde {x} {y} {object})"),
                _ => format!("(poser-dans-le-monde {x} {y} {object} {count})"),
            }));
        }
    }
    lines
}

fn drawing(world: &World) -> Vec<String> {
    let colours = world.colours().map(|(Position { x, y }, colour)| {
        format!("(peindre-dans-le-monde {x} {y} '{})", colour.word())
    });
    let lines = world.lines().map(|Line { from, to, colour, .. }| {
        format!("(tracer-dans-le-monde {} {} {} {} '{})", from.x, from.y, to.x, to.y, colour.word())
    });
    let pen = world.pen().map(|colour| format!("(baisser-crayon '{})", colour.word()));
    colours.chain(lines).chain(pen).collect()
}

fn bindings(world: &World) -> Vec<String> {
    let names = world.kinds().map(Object::name);
    let names = names.filter(|name| is_plain(name) && !NEVER_BOUND.contains(name));
    names.map(|name| format!("(creer-objet {name})")).collect()
}

/// The calls that add `count` objects, of which one call adds at most [`MAX_COUNT`].
pub(super) fn in_batches(count: Count, call: impl Fn(&str) -> String) -> Vec<String> {
    let Count::Finite(count) = count else { return vec![call("'infini")] };
    let (full, rest) = ((count - 1) / MAX_COUNT, (count - 1) % MAX_COUNT + 1);
    let batches = (full > 0).then(|| format!("(repeter {full} {})", call(&MAX_COUNT.to_string())));
    batches.into_iter().chain([call(&rest.to_string())]).collect()
}

/// An expression whose value is the symbol of that name.
pub(super) fn symbol(name: &str) -> String {
    if is_plain(name) { format!("'{name}") } else { format!("(string->symbol {})", string(name)) }
}

/// A string literal. Reading a file changes its line ends, so control characters go by number.
pub(super) fn string(text: &str) -> String {
    if text
        .contains(|letter: char| letter.is_control() || (letter.is_whitespace() && letter != ' '))
    {
        let letters = text.chars().map(|letter| format!(" (integer->char {})", u32::from(letter)));
        return format!("(string{})", letters.collect::<String>());
    }
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Whether the reader gives this very name back. `'oui` and `'non` may stand for the booleans.
fn is_plain(name: &str) -> bool {
    let fits =
        |letter: char| letter.is_lowercase() || letter.is_ascii_digit() || "-_?!".contains(letter);
    name.starts_with(char::is_lowercase)
        && name.chars().all(fits)
        && is_nfc(name)
        && !matches!(name, "oui" | "non")
}
