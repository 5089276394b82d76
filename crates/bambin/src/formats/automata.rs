use bambin_formats::gal;

use super::Reading;
use crate::{Automaton, Source};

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

/// The automata as one Graphviz graph. An arrow's number is the order in which it is tried.
pub fn write_dot(automata: &[Automaton]) -> String {
    gal::write_dot(automata)
}
