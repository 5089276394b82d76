use std::collections::HashSet;
use std::sync::LazyLock;

use crate::looks::{colour_number, initial, picture_name};

/// One SVG `<defs>` with a `<g id="bambin-NAME">` for each picture, parted by blank lines.
///
/// Each fills a cell of 100 by 100 centred on the origin. `tortue` and `missile` face east.
pub const SPRITES: &str = include_str!("../../assets/sprites.svg");

/// Each sprite's id and markup.
fn sprites() -> impl Iterator<Item = (&'static str, &'static str)> {
    let sprites = SPRITES.split("\n\n");
    sprites.filter_map(|markup| Some((markup.strip_prefix("<g id=\"")?.split_once('"')?.0, markup)))
}

/// The id in [`SPRITES`] of the picture of an object or an entity's looks, if it has one.
pub fn sprite_id(name: &str) -> Option<&'static str> {
    static IDS: LazyLock<HashSet<&str>> = LazyLock::new(|| sprites().map(|(id, _)| id).collect());
    IDS.get(format!("bambin-{}", picture_name(name)).as_str()).copied()
}

/// The sprites that `body` refers to.
pub(super) fn used_by(body: &str) -> String {
    let used = sprites().filter(|(id, _)| body.contains(&format!("\"#{id}\"")));
    used.flat_map(|(_, markup)| [markup, "\n"]).collect()
}

/// A colour for a name, dark enough to bear white text.
pub(super) fn colour(name: &str) -> &'static str {
    const COLOURS: [&str; 7] =
        ["#8e44ad", "#1f78c8", "#d6336c", "#0b8a80", "#d9660b", "#5560d6", "#8a6d1d"];
    COLOURS[colour_number(name) % COLOURS.len()]
}

/// The picture of that name on the origin, or else a token with its initial.
pub(super) fn picture(name: &str, token_colour: &str) -> String {
    match sprite_id(name) {
        Some(id) => format!("<use xlink:href=\"#{id}\"/>"),
        None => format!(
            "<circle r=\"31\" fill=\"{token_colour}\"/>\
             <circle r=\"25\" fill=\"none\" stroke=\"#fff\" stroke-width=\"2\" opacity=\".6\"/>\
             <text y=\"12\" font-size=\"33\" font-weight=\"bold\" fill=\"#fff\">{}</text>",
            initial(name).to_ascii_uppercase()
        ),
    }
}
