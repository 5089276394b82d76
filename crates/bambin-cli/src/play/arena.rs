//! A scene for a bare `.gal` file, so that its automata can be watched at once.

use std::collections::BTreeMap;

use bambin::{Automaton, Direction, Error, Position, Refusal, Traits, World};
use bambin_messages::message;

use crate::problem::Problem;

/// From one entity to the next, in cells.
const SPACING: i32 = 3;

/// One entity for each automaton. The first that reads the keyboard drives the turtle instead.
pub fn arena(automata: &[Automaton], given: Option<World>) -> Result<World, Problem> {
    let last: BTreeMap<&str, usize> =
        automata.iter().enumerate().map(|(rank, each)| (each.name(), rank)).collect();
    let counted = automata.iter().enumerate().filter(|(rank, each)| last[each.name()] == *rank);
    let mut automata: Vec<&Automaton> = counted.map(|(_, automaton)| automaton).collect();
    let columns = (automata.len() as i32).isqrt().max(3) + 1;
    let side = |count: i32| (count * SPACING + SPACING - 1).unsigned_abs();
    let mut world = match given {
        Some(world) => world,
        None => World::board(side(columns), side((automata.len() as i32 / columns + 1).max(3)))
            .map_err(Error::from)?,
    };
    if let Some(player) = automata.iter().position(|automaton| automaton.reads_keys()) {
        world.drive_turtle(Some(automata.remove(player)));
    }

    let (origin, bounds) = (world.coordinates().origin(), world.bounds());
    let width = bounds.width.unwrap_or(side(columns)) as i32;
    let rows = bounds.height.unwrap_or(side(automata.len() as i32)) as i32;
    let spread = |last: i32| (SPACING - 1..last).step_by(SPACING as usize);
    let mut cells = spread(rows)
        .flat_map(|y| spread(width).map(move |x| Position::new(origin.x + x, origin.y + y)));
    for automaton in automata {
        loop {
            let at =
                cells.next().ok_or_else(|| Problem::new("occupied", message!("play-no-room")))?;
            match world.add_entity(automaton, at, Direction::East, Traits::default()) {
                Err(Refusal::Occupied(_)) => {}
                added => break added.map(drop).map_err(Error::from)?,
            }
        }
    }
    Ok(world)
}
