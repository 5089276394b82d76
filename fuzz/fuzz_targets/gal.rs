//! Any bytes as GAL automata, which then play a few ticks.

#![no_main]

use bambin::{Direction, Random, Source, Traits, World, formats};
use bambin_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::decode("a.gal", bytes) else { return };
    let reading = formats::read_automata(&source);
    reading.diagnostics.iter().for_each(check);
    let Some(automata) = reading.value else { return };
    assert!(formats::write_dot(&automata).contains("digraph"));
    let (mut world, mut random) = (World::default(), Random::new(0));
    for (x, automaton) in (1..9).zip(&automata) {
        world
            .add_entity(automaton, (x, 1), Direction::North, Traits::default())
            .expect("the cell is free");
    }
    (0..5).for_each(|_| world.tick(&mut random, |_, _| {}));
});
