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

/// Gives the text of a world's file.
pub type WorldWriter = fn(&World) -> Result<String, Error>;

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

    /// How to write a world in this format, if Bambin can write one and read it back.
    pub fn world_writer(self) -> Option<WorldWriter> {
        match self {
            Self::Script => Some(|world| Ok(world::write_script(world))),
            Self::Wld => Some(write_wld),
            Self::Gvr | Self::Karel | Self::Gal | Self::Svg | Self::Dot => None,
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
