//! Writes a world as the Bambin script that builds it.

/// A call of the word that has this id, with its operands as `format!` takes them.
macro_rules! call {
    ($word:ident, $($operands:tt)+) => {
        format!("({} {})", Id::$word, format_args!($($operands)+))
    };
}

mod population;

use std::borrow::Cow;

use bambin_core::{
    Count, Line, LongWall, MAX_COUNT, Object, Pose, Position, Stroke, TurtleId, World, long_walls,
};
use bambin_syntax::layout::quoted;
use unicode_normalization::is_nfc;

use self::population::{categories, population, turtle_traits};
use crate::{Id, names};

/// From this length on, a wall is built by a loop.
const LONG_WALL: i32 = 6;

/// Binding one of these as an object would undo the script's own work.
const NEVER_BOUND: [Id; 5] = [Id::MUR, Id::CREER_OBJET, Id::MONDE, Id::LIMITE_X, Id::LIMITE_Y];

/// The `.scm` world, which holds everything.
///
/// Names are quoted and bound last, as an object may bear the name of any word.
pub fn write_script(world: &World) -> String {
    let selected = world.selected_turtle();
    let choice = (selected != TurtleId::FIRST).then(|| call!(CHOISIR_TORTUE, "{}", selected.0));
    let world = &*seen_by(world, TurtleId::FIRST);
    let limit = |side: Option<u32>| side.map_or(Id::NON.to_string(), |side| side.to_string());
    let mut start = vec![format!("; monde Bambin, format {}", world.format())];
    if world.sheet().is_none() {
        start.push(call!(SET, "{} {}", Id::LIMITE_X, limit(world.bounds().width)));
        start.push(call!(SET, "{} {}", Id::LIMITE_Y, limit(world.bounds().height)));
    }
    start.push(call!(CREER_MONDE, "'{}", names::coordinates_name(world.coordinates())));
    let walls = long_walls(world).into_iter().flat_map(wall).collect();
    let parts = [
        start,
        turtle(world),
        other_turtles(world),
        walls,
        categories(world),
        objects(world),
        drawing(world),
        population(world),
        Vec::from_iter(choice),
        bindings(world),
    ];
    let parts = parts.iter().filter(|lines| !lines.is_empty());
    parts.map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

fn seen_by(world: &World, turtle: TurtleId) -> Cow<'_, World> {
    let mut world = Cow::Borrowed(world);
    if world.selected_turtle() != turtle {
        world.to_mut().select_turtle(turtle).ok();
    }
    world
}

fn other_turtles(world: &World) -> Vec<String> {
    let (mut world, mut lines) = (Cow::Borrowed(world), Vec::new());
    for (id, Pose { at, facing }) in world.turtles().into_iter().skip(1) {
        world.to_mut().select_turtle(id).ok();
        lines.push(call!(CREER_TORTUE, "{} {} {} '{}", id.0, at.x, at.y, facing.word()));
        lines.push(call!(CHOISIR_TORTUE, "{}", id.0));
        lines.extend(bag(&world).chain(pen(&world)).chain(turtle_traits(&world)));
    }
    lines.extend(world.has_several_turtles().then(|| call!(CHOISIR_TORTUE, "1")));
    lines
}

fn turtle(world: &World) -> Vec<String> {
    let (Position { x, y }, facing) = (world.turtle().at, world.turtle().facing.word());
    let placing = match world.sheet().map(|sheet| sheet.unrounded_turtle()) {
        Some((x, y, degrees)) => call!(PLACER_TORTUE, "{x} {y} {degrees}"),
        None => call!(PLACER_TORTUE, "{x} {y} '{facing}"),
    };
    let start = [placing, format!("({})", Id::VIDER_LE_SAC)];
    start.into_iter().chain(bag(world)).collect()
}

fn bag(world: &World) -> impl Iterator<Item = String> {
    world.bag().runs().rev().flat_map(|(object, count)| {
        let object = symbol(object.name());
        in_batches(count, |count| call!(REMPLIR_LE_SAC, "{object} {count}"))
    })
}

fn pen(world: &World) -> Option<String> {
    world.pen().map(|colour| call!(BAISSER_CRAYON, "'{}", colour.word()))
}

fn wall(wall: LongWall) -> Vec<String> {
    let (Position { x, y }, side, last) = (wall.at, wall.side.word(), wall.last());
    if wall.length < LONG_WALL {
        let cells = (0..wall.length).map(|step| wall.cell(step));
        cells.map(|at| call!(POSER_MUR, "{} {} '{side}", at.x, at.y)).collect()
    } else if wall.is_horizontal() {
        vec![for_each("x", x, last.x, &call!(POSER_MUR, "x {y} '{side}"))]
    } else {
        vec![for_each("y", y, last.y, &call!(POSER_MUR, "{x} y '{side}"))]
    }
}

fn for_each(variable: &str, first: i32, last: i32, body: &str) -> String {
    let (next, is_done) = (call!(PLUS, "{variable} 1"), call!(GREATER, "{variable} {last}"));
    call!(DO, "(({variable} {first} {next})) ({is_done}) {body}")
}

fn objects(world: &World) -> Vec<String> {
    let mut lines = Vec::new();
    for (Position { x, y }, pile) in world.piles() {
        for (object, count) in pile.runs().rev() {
            let object = symbol(object.name());
            lines.extend(in_batches(count, |count| match count {
                "1" => call!(POSER_DANS_LE_MONDE, "{x} {y} {object}"),
                _ => call!(POSER_DANS_LE_MONDE, "{x} {y} {object} {count}"),
            }));
        }
    }
    lines
}

fn drawing(world: &World) -> Vec<String> {
    let colours = world.colours().map(|(Position { x, y }, colour)| {
        call!(PEINDRE_DANS_LE_MONDE, "{x} {y} '{}", colour.word())
    });
    let lines = world.lines().map(|Line { from, to, colour, .. }| {
        call!(TRACER_DANS_LE_MONDE, "{} {} {} {} '{}", from.x, from.y, to.x, to.y, colour.word())
    });
    let strokes = world.sheet().into_iter().flat_map(|sheet| sheet.strokes());
    let strokes = strokes.map(|Stroke { from, to, colour }| {
        let [x, y, last_x, last_y] = [from.x(), from.y(), to.x(), to.y()];
        call!(TRACER_DANS_LE_MONDE, "{x} {y} {last_x} {last_y} '{}", colour.word())
    });
    colours.chain(lines).chain(strokes).chain(pen(world)).collect()
}

fn bindings(world: &World) -> Vec<String> {
    let names = world.kinds().map(Object::name);
    let names = names.filter(|name| is_plain(name) && NEVER_BOUND.iter().all(|id| *name != *id));
    names.map(|name| call!(CREER_OBJET, "{name}")).collect()
}

/// The calls that add `count` objects, of which one call adds at most [`MAX_COUNT`].
pub(super) fn in_batches(count: Count, call: impl Fn(&str) -> String) -> Vec<String> {
    let Count::Finite(count) = count else { return vec![call(&format!("'{}", Id::INFINI))] };
    let (full, rest) = ((count - 1) / MAX_COUNT, (count - 1) % MAX_COUNT + 1);
    let batches = (full > 0).then(|| call!(REPETER, "{full} {}", call(&MAX_COUNT.to_string())));
    batches.into_iter().chain([call(&rest.to_string())]).collect()
}

/// An expression whose value is the symbol of that name.
pub(crate) fn symbol(name: &str) -> String {
    if is_plain(name) { format!("'{name}") } else { call!(STRING_TO_SYMBOL, "{}", string(name)) }
}

/// A string literal. Reading a file changes its line ends, so control characters go by number.
pub(crate) fn string(text: &str) -> String {
    if text
        .contains(|letter: char| letter.is_control() || (letter.is_whitespace() && letter != ' '))
    {
        let letters = text.chars().map(|letter| call!(INTEGER_TO_CHAR, "{}", u32::from(letter)));
        return call!(STRING, "{}", Vec::from_iter(letters).join(" "));
    }
    quoted(text)
}

/// Whether the reader gives this very name back. `'oui` and `'non` may stand for the booleans.
fn is_plain(name: &str) -> bool {
    let fits =
        |letter: char| letter.is_lowercase() || letter.is_ascii_digit() || "-_?!".contains(letter);
    name.starts_with(char::is_lowercase)
        && name.chars().all(fits)
        && is_nfc(name)
        && name != Id::OUI
        && name != Id::NON
}
