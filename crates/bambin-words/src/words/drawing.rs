//! Paint and the pen.

use bambin_formats::words::{self, paint, paint_name};
use bambin_messages::key;

use super::acting;
use super::building::build;
use crate::datum::name_or_text;
use crate::runtime::{Arguments, Entry, Reply, Runtime};
use crate::{Colour, Error, Refusal};

pub(super) const WORDS: &[Entry] = &[
    Entry::action("peindre", 1..=1, |runtime, arguments| {
        paint_here(runtime, paint_argument(arguments, 0)?)
    })
    .operands("couleur")
    .example("(peindre rouge)"),
    Entry::action("effacer", 0..=0, |runtime, _| paint_here(runtime, None))
        .example("(si (couleur) (effacer))"),
    Entry::procedure("couleur", 0..=0, |runtime, _| {
        let world = &runtime.stage.world;
        runtime.symbol(paint_name(world.colour(world.turtle().at)))
    })
    .example("(si (egal? (couleur) rouge) (tourner-droite))"),
    Entry::action("baisser-crayon", 0..=1, |runtime, arguments| {
        let colour = arguments.optional(0, Colour::Black, |arguments, index| {
            arguments.read(index, key!("kind-colour"), |value| words::colour(name_or_text(value)?))
        })?;
        set_pen(runtime, Some(colour))
    })
    .operands("[couleur]")
    .example("(baisser-crayon bleu) (repeter 4 (avancer) (tourner-droite))"),
    Entry::action("lever-crayon", 0..=0, |runtime, _| set_pen(runtime, None))
        .example("(lever-crayon)"),
    Entry::symbol(Colour::Red.word()),
    Entry::symbol(Colour::Orange.word()),
    Entry::symbol(Colour::Yellow.word()),
    Entry::symbol(Colour::Green.word()),
    Entry::symbol(Colour::Blue.word()),
    Entry::symbol(Colour::Purple.word()),
    Entry::symbol(Colour::Pink.word()),
    Entry::symbol(Colour::Brown.word()),
    Entry::symbol(Colour::Grey.word()),
    Entry::symbol(Colour::Black.word()),
    Entry::symbol(Colour::White.word()),
];

pub(super) const BUILDING_WORDS: &[Entry] = &[
    Entry::procedure("peindre-dans-le-monde", 3..=3, |runtime, arguments| {
        let (at, colour) = (arguments.position(0)?, paint_argument(arguments, 2)?);
        build(runtime, |world| world.paint_cell(at, colour))
    })
    .operands("x y couleur")
    .example("(peindre-dans-le-monde 2 0 jaune)"),
    Entry::procedure("couleur-dans-le-monde", 2..=2, |runtime, arguments| {
        match arguments.position(0)? {
            at if runtime.stage.world.contains(at) => {
                runtime.symbol(paint_name(runtime.stage.world.colour(at)))
            }
            at => Err(runtime.refused(Refusal::Outside(at))),
        }
    })
    .operands("x y")
    .example("(ecrire (couleur-dans-le-monde 2 0))"),
    Entry::procedure("tracer-dans-le-monde", 5..=5, |runtime, arguments| {
        let (from, to) = (arguments.position(0)?, arguments.position(2)?);
        let colour = paint_argument(arguments, 4)?;
        build(runtime, |world| world.set_line(from, to, colour))
    })
    .operands("x y autre-x autre-y couleur")
    .example("(tracer-dans-le-monde 2 0 3 0 noir)"),
];

fn paint_argument(arguments: Arguments<'_>, index: usize) -> Result<Option<Colour>, Error> {
    arguments.read(index, key!("kind-colour"), |value| paint(name_or_text(value)?))
}

fn paint_here(runtime: &mut Runtime, colour: Option<Colour>) -> Result<Reply, Error> {
    runtime.meter.spend(3)?;
    acting::act(runtime, |world| {
        world.paint(colour);
        Ok(())
    })
}

/// It does not count as an action, and the entities do not play after it.
fn set_pen(runtime: &mut Runtime, colour: Option<Colour>) -> Result<Reply, Error> {
    runtime.stage.world.set_pen(colour);
    runtime.publish().map(|()| Reply::NOTHING)
}
