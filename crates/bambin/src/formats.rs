//! World files and Guido van Robot programs: from text to a [`World`] or to Bambin, and back.

mod automata;
mod reading;

use bambin_formats::{Message, gvr, world};

pub use self::automata::{read_automata, write_dot};
pub use self::reading::Reading;
use crate::{Error, Source, World};

/// Reads a Guido van Robot, RUR-PLE or Karel world. The text tells which, and is never run.
///
/// A source whose name ends in `.scm` is a Bambin script instead. It runs in an interpreter of its
/// own, with the default limits and no files.
///
/// ```
/// let source = bambin::Source::new("ville.wld", "Robot 2 1 N 0\nSonnettes 2 3 5\n");
/// let world = bambin::formats::read_world(&source).into_result()?;
/// assert_eq!(world.count("sonnette"), 5);
/// # Ok::<(), bambin::Error>(())
/// ```
pub fn read_world(source: &Source) -> Reading<World> {
    if !source.has_extension("scm") {
        return Reading::new(world::read(source.text()), source);
    }
    match crate::words::run_world_script(source) {
        Ok(world) => Reading { value: Some(world), diagnostics: Vec::new() },
        Err(error) => Reading { value: None, diagnostics: vec![error] },
    }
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
    let Reading { value, diagnostics } = Reading::new(gvr::translate(source.text()), source);
    Reading { value: value.map(|translation| translation.text), diagnostics }
}

/// The world as a `.wld` file that Guido van Robot reads.
///
/// A bounded board is renumbered into avenues and streets. A world that the format cannot hold
/// gives the error `would-lose`, which lists what would be lost.
pub fn write_wld(world: &World) -> Result<String, Error> {
    world::write_wld(world).map_err(|losses| {
        let join =
            |first, second| Message::new("lost-both").with("first", first).with("second", second);
        let losses = losses.into_iter().reduce(join).into_iter();
        losses.fold(Error::new("would-lose", "world-would-lose"), |error, all| {
            error.with("losses", all)
        })
    })
}

/// The world as a `.scm` script that builds it. This format holds everything.
pub fn write_script(world: &World) -> String {
    world::write_script(world)
}
