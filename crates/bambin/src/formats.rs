//! World files and Guido van Robot programs: from text to a [`World`] or to Bambin, and back.

use bambin_formats::gal;
pub use bambin_formats::gal::write_dot;
pub use bambin_formats::{Format, Reading, write_wld};
use bambin_words::formats::gvr;
pub use bambin_words::formats::{WorldWriter, world_writer, write_script};

use crate::{Automaton, Builder, Source, World};

/// Reads a Guido van Robot, RUR-PLE or Karel world. The text tells which, and is never run.
///
/// A source whose name ends in `.scm` is a Bambin script instead. It runs in an interpreter of its
/// own, with the default limits and no files: [`Builder::read_world`] chooses others.
///
/// ```
/// let source = bambin::Source::new("ville.wld", "Robot 2 1 N 0\nSonnettes 2 3 5\n");
/// let world = bambin::formats::read_world(&source).into_result()?;
/// assert_eq!(world.count("sonnette"), 5);
/// # Ok::<(), bambin::Error>(())
/// ```
pub fn read_world(source: &Source) -> Reading<World> {
    Builder::default().read_world(source)
}

/// Translates a Guido van Robot program to Bambin, comments included.
///
/// ```
/// let source = bambin::Source::new("tour.gvr", "do 4:\n    turnleft\n");
/// let program = bambin::formats::translate_gvr(&source).into_result()?;
/// assert_eq!(program, "(repeter 4\n  (tourner-gauche))\n");
/// # Ok::<(), bambin::Error>(())
/// ```
pub fn translate_gvr(source: &Source) -> Reading<String> {
    Reading::new(gvr::translate(source.text()), source).map(|translation| translation.text)
}

/// Reads the GAL automata of a file, in its order. Of two with one name, the last should count.
///
/// ```
/// use bambin::{Direction, Random, Source, Traits, World};
///
/// let source = Source::new("garde.gal", "Garde(Ronde){ * (Ronde): True ? Move :(Ronde) }");
/// let automata = bambin::formats::read_automata(&source).into_result()?;
/// let mut world = World::default();
/// let guard = world.add_entity(&automata[0], (2, 5), Direction::East, Traits::default()).unwrap();
/// world.tick(&mut Random::new(0), |_world, _pop_or_wizz| {});
/// assert_eq!(world.entity(guard).unwrap().pose().at, (3, 5).into());
/// # Ok::<(), bambin::Error>(())
/// ```
pub fn read_automata(source: &Source) -> Reading<Vec<Automaton>> {
    Reading::new(gal::read(source.text()), source)
}
