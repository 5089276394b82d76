//! The words of whoever builds a world.

use bambin_core::{Bounds, Coordinates, Count, Refusal, World};
use bambin_formats::sketch::{self, Legend};
use bambin_formats::words::{self, ENDLESS, check_object_name, spellings};
use bambin_messages::{Error, error, key};
use steel::SteelVal;
use steel::rvals::{Custom, IntoSteelVal};

use super::turtle::look;
use super::{ANY, Answer, Word};
use crate::arguments::{Arguments, natural, symbol_name, unquoted};
use crate::printer::brief;
use crate::stage::Stage;

pub(super) const WORDS: &[Word] = &[
    Word::syntax("creer-monde", "['plateau | 'rues]")
        .native(2..=3, create_world)
        .also(spellings::CREER_MONDE),
    Word::variable("monde"),
    Word::syntax("creer-objet", "nom")
        .native(1..=1, |stage, arguments| {
            let name = object(stage, arguments, 0)?;
            stage.world.declare(&name);
            Ok(SteelVal::Void)
        })
        .also(spellings::CREER_OBJET),
    Word::procedure("poser-dans-le-monde", 3..=4, |stage, arguments| {
        let (at, object) = (arguments.position(0)?, object(stage, arguments, 2)?);
        let count = arguments.count(3)?;
        build(stage, |world| world.add_objects(at, &object, count))
    })
    .operands("x y objet [n]"),
    Word::procedure("retirer-du-monde", 3..=3, |stage, arguments| {
        let (at, object) = (arguments.position(0)?, arguments.known_object(2, &stage.world)?);
        build(stage, |world| world.remove_object(at, &object))
    })
    .operands("x y objet"),
    Word::procedure("regarder-dans-le-monde", 2..=2, |stage, arguments| {
        match arguments.position(0)? {
            at if stage.world.contains(at) => look(&stage.world, at),
            at => Err(stage.refused(Refusal::Outside(at))),
        }
    })
    .operands("x y"),
    Word::procedure("compter-dans-le-monde", 1..=1, |stage, arguments| {
        Ok(stage.world.count(&arguments.known_object(0, &stage.world)?).into())
    })
    .operands("objet"),
    Word::procedure("placer-tortue", 3..=3, |stage, arguments| {
        let (at, facing) = (arguments.position(0)?, arguments.direction(2)?);
        build(stage, |world| world.place_turtle(at, facing))
    })
    .operands("x y direction"),
    Word::procedure("poser-mur", 3..=3, |stage, arguments| {
        let (at, side) = (arguments.position(0)?, arguments.direction(2)?);
        build(stage, |world| world.add_wall(at, side))
    })
    .operands("x y direction"),
    Word::procedure("retirer-mur", 3..=3, |stage, arguments| {
        let (at, side) = (arguments.position(0)?, arguments.direction(2)?);
        build(stage, |world| world.remove_wall(at, side))
    })
    .operands("x y direction"),
    Word::procedure("remplir-le-sac", 2..=2, |stage, arguments| {
        let object = object(stage, arguments, 0)?;
        let is_endless = symbol_name(&arguments[1]) == Some(ENDLESS);
        let count = if is_endless { Count::Endless } else { arguments.natural(1)?.into() };
        build(stage, |world| world.fill_bag(&object, count))
    })
    .operands("objet n"),
    Word::symbol(ENDLESS),
    Word::procedure("vider-le-sac", 0..=0, |stage, _| {
        stage.world.empty_bag();
        Ok(SteelVal::Void)
    }),
    Word::syntax("dessiner-monde", "légende ligne…").native(2..=ANY, sketch_world),
];

pub(super) const HELPERS: &[Word] = &[
    Word::procedure("object-name", 1..=1, |_, arguments| Ok(unquoted(&arguments[0]).clone())),
    Word::procedure("world", 0..=0, |_, _| Ok(world_value())),
    Word::procedure("width", 0..=0, |stage, _| Ok(side_value(stage.world.bounds().width))),
    Word::procedure("height", 0..=0, |stage, _| Ok(side_value(stage.world.bounds().height))),
];

/// The value of `monde`. It always stands for the current world.
struct CurrentWorld;

impl Custom for CurrentWorld {
    fn fmt(&self) -> Option<Result<String, std::fmt::Error>> {
        Some(Ok("#<monde>".to_owned()))
    }
}

fn world_value() -> SteelVal {
    CurrentWorld.into_steelval().unwrap_or(SteelVal::Void)
}

fn side_value(side: Option<u32>) -> SteelVal {
    side.map_or(SteelVal::BoolV(false), SteelVal::from)
}

pub(super) fn build(
    stage: &mut Stage,
    change: impl FnOnce(&mut World) -> Result<(), Refusal>,
) -> Answer {
    stage.build(change).map(SteelVal::from)
}

/// An object that is about to enter the world.
fn object(stage: &Stage, arguments: Arguments<'_>, index: usize) -> Result<String, Error> {
    // A symbol names its own kind, but a text was typed and may lack its accents.
    let name = match arguments[index] {
        SteelVal::StringV(_) => arguments.known_object(index, &stage.world)?,
        _ => arguments.object(index)?,
    };
    check_object_name(&name).map(|()| name)
}

/// The macro passes the caller's `limite-x` and `limite-y` first.
fn create_world(stage: &mut Stage, arguments: Arguments<'_>) -> Answer {
    let coordinates = match arguments.get(2) {
        None => stage.world.coordinates(),
        Some(_) => arguments
            .read(2, key!("kind-coordinates"), |value| words::coordinates(symbol_name(value)?))?,
    };
    let (width, height) = (limit("limite-x", &arguments[0])?, limit("limite-y", &arguments[1])?);
    stage.world.replace(stage.world.successor(coordinates, Bounds { width, height })?);
    Ok(world_value())
}

/// `None` is an open side.
fn limit(word: &str, value: &SteelVal) -> Result<Option<u32>, Error> {
    match (value, natural(value)) {
        (SteelVal::BoolV(false), _) => Ok(None),
        (_, Some(side @ 1..)) => Ok(Some(saturated(side))),
        _ => Err(error!("wrong-value", "bad-limit", word, found = brief(value))),
    }
}

fn saturated(side: impl TryInto<u32>) -> u32 {
    side.try_into().unwrap_or(u32::MAX)
}

fn sketch_world(stage: &mut Stage, arguments: Arguments<'_>) -> Answer {
    let mut legend = Legend::default();
    for entry in arguments.read(0, key!("kind-list"), SteelVal::list)?.iter() {
        let (sign, object) = sign_and_object(entry)
            .ok_or_else(|| arguments.wrong(entry, key!("kind-legend-entry")))?;
        legend.add(sign, object)?;
    }
    let rows = (1..arguments.len()).map(|index| arguments.text(index));
    let rows = rows.collect::<Result<Vec<_>, _>>()?;
    let bounds = Bounds::closed(saturated(sketch::width(rows[0])), saturated(rows.len()));
    let board = stage.world.successor(Coordinates::Board, bounds)?;
    stage.world.replace(legend.fill(board, &rows)?);
    Ok(world_value())
}

fn sign_and_object(entry: &SteelVal) -> Option<(char, &str)> {
    let [sign, object] = Vec::from_iter(entry.list()?.iter())[..] else { return None };
    Some((symbol_name(sign)?.parse().ok()?, symbol_name(object)?))
}
