//! The markup of paint and lines. Each bears the name of its colour, for eyes and printers that
//! see none.

use bambin_core::{Colour, Position, World};

use super::board::Board;
use crate::palette::shade;
use crate::strokes::starts_stroke;

/// The steps from a cell to those of its neighbours that come after it in order.
const LATER_NEIGHBOURS: [(i32, i32); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

pub(super) fn paint(board: &Board, world: &World, at: Position) -> String {
    let Some(colour) = world.colour(at) else { return String::new() };
    let ((x, y), shade) = (board.centre(at), shade(colour));
    format!(
        "<g transform=\"translate({x} {y})\">\
         <rect x=\"-49\" y=\"-49\" width=\"98\" height=\"98\" rx=\"6\" fill=\"{}\" stroke=\"#0003\" stroke-width=\"2\"/>\
         <text y=\"39\" font-size=\"19\" fill=\"{}\">{}</text></g>\n",
        shade.rgb,
        if shade.is_dark { "#fff" } else { "#111" },
        colour.word(),
    )
}

/// The lines from a cell to its later neighbours: their outlines, then their colours.
///
/// An outline keeps a line visible on paint of its own colour.
pub(super) fn lines(board: &Board, world: &World, from: Position) -> [String; 2] {
    let (mut outlines, mut strokes) = (String::new(), String::new());
    for to in LATER_NEIGHBOURS.map(|(x, y)| Position::new(from.x + x, from.y + y)) {
        let Some(colour) = world.line(from, to).filter(|_| board.view.contains(to)) else {
            continue;
        };
        let ((x1, y1), (x2, y2), shade) = (board.centre(from), board.centre(to), shade(colour));
        let path = |paint: &str, width: u8| {
            format!(
                "<path d=\"M{x1} {y1} {x2} {y2}\" stroke=\"{paint}\" stroke-width=\"{width}\" stroke-linecap=\"round\"/>"
            )
        };
        outlines += &path(if shade.is_dark { "#fff" } else { "#4a5240" }, 16);
        strokes += &path(shade.rgb, 12);
        if colour != Colour::Black && starts_stroke(world, from, to) {
            let angle = ((y2 - y1) as f64).atan2((x2 - x1) as f64).to_degrees();
            strokes += &format!(
                "<text transform=\"translate({} {})rotate({angle:.0})\" y=\"-13\" font-size=\"19\" fill=\"#111\" \
                 stroke=\"#fff\" stroke-width=\"3\" paint-order=\"stroke\">{}</text>",
                (x1 + x2) / 2,
                (y1 + y2) / 2,
                colour.word(),
            );
        }
    }
    [outlines, strokes]
}

/// The tip of the pen, on the back of a turtle that is centred on the origin.
pub(super) fn pen(colour: Colour) -> String {
    format!(
        "<circle cx=\"-4\" r=\"11\" fill=\"{}\" stroke=\"#fff\" stroke-width=\"4\"/>",
        shade(colour).rgb
    )
}
