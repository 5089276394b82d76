//! A world written as a picture, a row of signs for each row of cells.

use bambin_formats::sketch::{self, Legend};
use bambin_messages::key;

use super::building::empty_world;
use super::operands::VALUE;
use crate::datum::{Datum, is_nil, items, symbol_name};
use crate::runtime::{Answer, Arguments, Entry, Runtime, worlds};
use crate::{Coordinates, Error};

pub(super) const WORDS: &[Entry] = words![
    DESSINER_MONDE = Entry::effect(
        "dessiner-monde",
        &[VALUE.named("légende"), VALUE.named("ligne").one_or_more()],
        sketch_world
    )
    .example("(dessiner-monde '((p pomme)) \"> . #\" \". . p\")"),
];

/// The world is built aside, so that a fault in the picture changes nothing.
fn sketch_world(runtime: &mut Runtime, arguments: Arguments<'_>) -> Answer {
    let entries = arguments.list(0, &mut runtime.meter)?;
    let legend = legend(arguments, &entries)?;
    let rows = (1..arguments.len()).map(|index| arguments.text(index));
    let rows = rows.collect::<Result<Vec<_>, _>>()?;
    let sides = [Some(sketch::width(rows[0]) as u64), Some(rows.len() as u64)];
    let board = empty_world(runtime, Coordinates::Board, sides)?;
    rows.iter().try_for_each(|row| runtime.meter.spend(row.len().saturating_mul(20)))?;
    worlds::install(runtime, legend.fill(board, &rows)?)
}

fn legend<'a>(arguments: Arguments<'_>, entries: &'a [Datum]) -> Result<Legend<'a>, Error> {
    let mut legend = Legend::default();
    for entry in entries {
        let (sign, object) = sign_and_object(entry)
            .ok_or_else(|| arguments.wrong(entry, key!("kind-legend-entry")))?;
        legend.add(sign, object)?;
    }
    Ok(legend)
}

fn sign_and_object(entry: &Datum) -> Option<(char, &str)> {
    let mut parts = items(entry);
    let sign = symbol_name(parts.next()?)?.parse().ok()?;
    let object = symbol_name(parts.next()?)?;
    is_nil(parts.rest).then_some((sign, object))
}
