//! Who wrote a file that is about to be replaced.

use std::path::Path;

use bambin::formats::{self, Format};
use bambin::{Id, Interpreter, Limits, Source};
use serde_json::Value;

use super::{checksum, ordinary};

/// A larger file is not examined, and so is kept.
const LARGEST: usize = 48 << 20;

/// The memory in which a saved world is run to be examined.
const MEMORY: usize = 64 << 20;

const SCRIPT_OPENING: &str = "; monde Bambin, format ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Bambin wrote this world, and nobody has edited it.
    OurWorld,
    /// The same for any other file.
    OurFile,
    /// A world in Bambin's layout but with no checksum, which a person may have typed or edited.
    UnmarkedWorld,
    User,
}

/// The bytes of a file, unless it cannot be examined.
pub fn contents(path: &Path) -> Option<Vec<u8>> {
    ordinary::read(path, LARGEST).ok().filter(|bytes| bytes.len() <= LARGEST)
}

pub fn of(path: &Path, bytes: &[u8]) -> Origin {
    let Ok(text) = str::from_utf8(bytes) else { return Origin::User };
    let is_world = text.starts_with(SCRIPT_OPENING) || Format::of(path) == Some(Format::Wld);
    match checksum::verify(bytes) {
        Some(true) if is_world => Origin::OurWorld,
        Some(true) => Origin::OurFile,
        _ if is_our_table(path, text) => Origin::OurFile,
        Some(false) => Origin::User,
        None if is_world => of_world(text),
        None => Origin::User,
    }
}

/// The browser writes no checksum. Its worlds come out the same when they are
/// read and written again, which an added comment or definition does not.
fn of_world(text: &str) -> Origin {
    let format = if text.starts_with(SCRIPT_OPENING) { Format::Script } else { Format::Wld };
    let source = Source::new(format!("world.{}", format.extension()), text);
    let world = match format {
        Format::Script => {
            Interpreter::builder().limits(Limits::default().memory(MEMORY)).read_world(&source)
        }
        _ => formats::read_world(&source),
    };
    let again = world
        .value
        .zip(formats::world_writer(format))
        .and_then(|(world, write)| write(&world).ok());
    match again {
        Some(again) if comparable(&again) == comparable(text) => Origin::UnmarkedWorld,
        _ => Origin::User,
    }
}

/// The lines of a world. A script binds its objects in the order of their first use, which reading
/// it changes.
fn comparable(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    let binding = format!("({} ", Id::CREER_OBJET);
    let others = lines.iter().rposition(|line| !line.starts_with(&binding));
    lines[others.map_or(0, |last| last + 1)..].sort_unstable();
    lines
}

/// A CSV file has no room for a checksum, so the JSON report beside it holds one.
fn is_our_table(path: &Path, text: &str) -> bool {
    if path.extension().is_none_or(|extension| extension != "csv") {
        return false;
    }
    let notes = contents(&path.with_extension("json")).unwrap_or_default();
    let notes: Value = serde_json::from_slice(&notes).unwrap_or_default();
    notes["csv_checksum"] == checksum::of(text.as_bytes())
}
