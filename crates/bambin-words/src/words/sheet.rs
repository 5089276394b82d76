//! The words of a sheet, and the forms that words of a board take there.

use bambin_messages::{error, key};

use super::acting;
use super::building::build;
use super::operands::{COLOUR, N, X, Y};
use crate::datum::{Datum, name_or_text};
use crate::runtime::word::Operand;
use crate::runtime::{Answer, Arguments, Entry, Reply, Runtime};
use crate::{Angle, Error, Point, Refusal, SheetPose, Stroke, World, names, number};

const LENGTH: Operand = N.named("longueur").usually("100");
const DEGREES: Operand = N.named("degrés").usually("90");

pub(super) const WORDS: &[Entry] = words![
    ALLER_A = Entry::action("aller-a", &[X.usually("0"), Y.usually("0")], |runtime, arguments| {
        let (x, y) = (finite(arguments, 0)?, finite(arguments, 1)?);
        act(runtime, |world| world.go_to(x, y))
    })
    .also(&["aller-à"])
    .for_sheets()
    .example("(aller-a -30 40)"),
    S_ORIENTER = Entry::action("s-orienter", &[DEGREES], |runtime, arguments| {
        let degrees = direction(arguments, 0)?;
        act(runtime, |world| world.turn_to(degrees))
    })
    .for_sheets()
    .example("(s-orienter 90)"),
];

pub(super) const AVANCER: Entry = Entry::action("avancer", &[LENGTH], |runtime, arguments| {
    let length = finite(arguments, 0)?;
    act(runtime, |world| world.advance_by(length))
})
.for_sheets()
.icon("forward")
.example("(avancer 100)");

pub(super) const RECULER: Entry = Entry::action("reculer", &[LENGTH], |runtime, arguments| {
    let length = finite(arguments, 0)?;
    act(runtime, |world| world.retreat_by(length))
})
.for_sheets()
.icon("backward")
.example("(reculer 12.5)");

pub(super) const TOURNER_DROITE: Entry =
    Entry::action("tourner-droite", &[DEGREES.optional()], |runtime, arguments| {
        let degrees = arguments.optional(0, 90.0, finite)?;
        act(runtime, |world| world.turn_right_by(degrees))
    })
    .for_sheets()
    .icon("right")
    .example("(tourner-droite 144)");

pub(super) const TOURNER_GAUCHE: Entry =
    Entry::action("tourner-gauche", &[DEGREES.optional()], |runtime, arguments| {
        let degrees = arguments.optional(0, 90.0, finite)?;
        act(runtime, |world| world.turn_left_by(degrees))
    })
    .for_sheets()
    .icon("left")
    .example("(repeter 7 (avancer 60) (tourner-gauche (/ 360 7)))");

pub(super) const POSITION: Entry = Entry::value("position", &[], |runtime, _| {
    let at = pose(runtime)?.at;
    runtime.list([measure(at.x()), measure(at.y())])
})
.for_sheets()
.example("(ecrire (position))");

pub(super) const DIRECTION: Entry =
    Entry::value("direction", &[], |runtime, _| Ok(measure(pose(runtime)?.facing.degrees())))
        .for_sheets()
        .example("(ecrire (direction))");

pub(super) const PLACER_TORTUE: Entry =
    Entry::effect("placer-tortue", &[X, Y, DEGREES], |runtime, arguments| {
        let (x, y) = (finite(arguments, 0)?, finite(arguments, 1)?);
        let degrees = direction(arguments, 2)?;
        build(runtime, |world| world.place_on_sheet(x, y, degrees))
    })
    .for_sheets()
    .example("(placer-tortue -100 50 90)");

pub(super) const TRACER_DANS_LE_MONDE: Entry = Entry::effect(
    "tracer-dans-le-monde",
    &[X, Y, X.named("autre-x"), Y.named("autre-y"), COLOUR],
    draw_stroke,
)
.for_sheets()
.example("(tracer-dans-le-monde 0 -150 0 150 rouge)");

/// Refuses `(avancer 100)` on a board before its operands are evaluated. The lowering inserts it in
/// each call that only has a meaning on a sheet.
pub(super) fn check_sheet(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    match crate::Word::of(&arguments[0]) {
        Some(word) if !runtime.is_on_sheet() => Err(word.wrong_count(arguments.size(1)?)),
        _ => Ok(Datum::Void),
    }
}

/// An action on a sheet, which takes about as long as eight moves on a board.
fn act(
    runtime: &mut Runtime,
    action: impl FnOnce(&mut World) -> Result<(), Refusal>,
) -> Result<Reply, Error> {
    runtime.meter.spend(8)?;
    acting::act(runtime, action)
}

fn draw_stroke(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let (from, to) = (point(arguments, 0)?, point(arguments, 2)?);
    let colour = arguments.read(4, key!("kind-colour"), |it| names::colour(name_or_text(it)?))?;
    build(runtime, |world| world.draw_stroke(Stroke { from, to, colour }))
}

fn pose(runtime: &Runtime) -> Result<SheetPose, Error> {
    Ok(runtime.stage.world.sheet().ok_or(Refusal::NoSheet)?.turtle())
}

/// A whole number is exact, so that `(position)` gives `(0 0)`.
fn measure(value: f64) -> Datum {
    if value.fract() == 0.0 { number::integer(value as i64) } else { Datum::NumV(value) }
}

/// A finite number. An exact one that is too large for a float becomes the largest float, which the
/// world then refuses.
fn finite(arguments: Arguments<'_>, index: usize) -> Result<f64, Error> {
    match arguments.read(index, key!("kind-number"), number::to_f64)? {
        real if real.is_finite() => Ok(real),
        _ if number::is_exact(&arguments[index]) => Ok(f64::MAX),
        _ => Err(error!("wrong-value", "not-finite", word = arguments.word())),
    }
}

fn point(arguments: Arguments<'_>, index: usize) -> Result<Point, Error> {
    Ok(Point::new(finite(arguments, index)?, finite(arguments, index + 1)?)?)
}

/// In degrees. A point of the compass does as well as a number.
fn direction(arguments: Arguments<'_>, index: usize) -> Result<f64, Error> {
    let named = name_or_text(&arguments[index]).and_then(names::direction);
    named.map_or_else(|| finite(arguments, index), |it| Ok(Angle::from(it).degrees()))
}
