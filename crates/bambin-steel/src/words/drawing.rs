//! Paint and the pen.

use bambin_core::{Colour, Refusal};
use bambin_formats::words::{colour, paint, paint_name};
use bambin_messages::{Error, key};
use steel::SteelVal;

use super::building::build;
use super::turtle::act;
use super::{Answer, Word};
use crate::arguments::{Arguments, name_or_text, symbol};
use crate::stage::Stage;

pub(super) const WORDS: &[Word] = &[
    Word::procedure("peindre", 1..=1, |stage, arguments| {
        paint_here(stage, paint_argument(arguments, 0)?)
    })
    .wrapped("%action")
    .operands("couleur"),
    Word::procedure("effacer", 0..=0, |stage, _| paint_here(stage, None)).wrapped("%action"),
    Word::procedure("couleur", 0..=0, |stage, _| {
        Ok(symbol(paint_name(stage.world.colour(stage.world.turtle().at))))
    }),
    Word::procedure("baisser-crayon", 0..=1, |stage, arguments| {
        let named = |value| colour(name_or_text(value)?);
        let colour = if arguments.is_empty() {
            Colour::Black
        } else {
            arguments.read(0, key!("kind-colour"), named)?
        };
        stage.world.set_pen(Some(colour));
        Ok(SteelVal::Void)
    })
    .operands("[couleur]"),
    Word::procedure("lever-crayon", 0..=0, |stage, _| {
        stage.world.set_pen(None);
        Ok(SteelVal::Void)
    }),
    Word::symbol(Colour::Red.word()),
    Word::symbol(Colour::Orange.word()),
    Word::symbol(Colour::Yellow.word()),
    Word::symbol(Colour::Green.word()),
    Word::symbol(Colour::Blue.word()),
    Word::symbol(Colour::Purple.word()),
    Word::symbol(Colour::Pink.word()),
    Word::symbol(Colour::Brown.word()),
    Word::symbol(Colour::Grey.word()),
    Word::symbol(Colour::Black.word()),
    Word::symbol(Colour::White.word()),
];

pub(super) const BUILDING_WORDS: &[Word] = &[
    Word::procedure("peindre-dans-le-monde", 3..=3, |stage, arguments| {
        let (at, colour) = (arguments.position(0)?, paint_argument(arguments, 2)?);
        build(stage, |world| world.paint_cell(at, colour))
    })
    .operands("x y couleur"),
    Word::procedure("couleur-dans-le-monde", 2..=2, |stage, arguments| {
        match arguments.position(0)? {
            at if stage.world.contains(at) => Ok(symbol(paint_name(stage.world.colour(at)))),
            at => Err(stage.refused(Refusal::Outside(at))),
        }
    })
    .operands("x y"),
    Word::procedure("tracer-dans-le-monde", 5..=5, |stage, arguments| {
        let (from, to) = (arguments.position(0)?, arguments.position(2)?);
        let colour = paint_argument(arguments, 4)?;
        build(stage, |world| world.set_line(from, to, colour))
    })
    .operands("x y autre-x autre-y couleur"),
];

fn paint_argument(arguments: Arguments<'_>, index: usize) -> Result<Option<Colour>, Error> {
    arguments.read(index, key!("kind-colour"), |value| paint(name_or_text(value)?))
}

fn paint_here(stage: &mut Stage, colour: Option<Colour>) -> Answer {
    act(stage, |world| {
        world.paint(colour);
        Ok(())
    })
}
