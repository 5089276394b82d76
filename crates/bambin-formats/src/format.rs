use std::path::Path;

use bambin_core::World;
use bambin_messages::{Error, error, message};

use crate::world;

/// What the extension of a file says that it holds.
///
/// ```
/// use bambin_formats::Format;
///
/// assert_eq!(Format::of("VILLE.WLD"), Some(Format::Wld));
/// assert_eq!(Format::of("notes.txt"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Bambin: a program, a world or an exercise.
    Script,
    /// A Guido van Robot program.
    Gvr,
    /// A Guido van Robot or RUR-PLE world.
    Wld,
    /// A Stanford Karel world.
    Karel,
    /// GAL automata.
    Gal,
    /// A picture of a world or of a run.
    Svg,
    /// A Graphviz graph of automata.
    Dot,
}

const EXTENSIONS: [(Format, &str); 7] = [
    (Format::Script, "scm"),
    (Format::Gvr, "gvr"),
    (Format::Wld, "wld"),
    (Format::Karel, "w"),
    (Format::Gal, "gal"),
    (Format::Svg, "svg"),
    (Format::Dot, "dot"),
];

impl Format {
    /// The format that a file's name tells, in any letter case.
    pub fn of(name: impl AsRef<Path>) -> Option<Self> {
        let extension = name.as_ref().extension()?;
        let found = EXTENSIONS.iter().find(|(_, known)| extension.eq_ignore_ascii_case(known));
        found.map(|(format, _)| *format)
    }

    /// Its extension, without the dot.
    pub fn extension(self) -> &'static str {
        EXTENSIONS.iter().find(|(format, _)| *format == self).map_or("", |(_, known)| known)
    }

    /// Whether it holds a world and nothing else, which is read without running anything.
    pub fn is_plain_world(self) -> bool {
        match self {
            Self::Wld | Self::Karel => true,
            Self::Script | Self::Gvr | Self::Gal | Self::Svg | Self::Dot => false,
        }
    }
}

/// The world as a `.wld` file that Guido van Robot reads.
///
/// A bounded board is renumbered into avenues and streets. A world that the format cannot hold
/// gives the error `would-lose`, which lists what would be lost.
pub fn write_wld(world: &World) -> Result<String, Error> {
    world::write_wld(world).map_err(|losses| {
        let losses =
            losses.into_iter().reduce(|first, second| message!("lost-both", first, second));
        error!("would-lose", "world-would-lose", losses = losses.expect("a refusal has a loss"))
    })
}
