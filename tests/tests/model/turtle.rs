//! Laws of the turtle and its world, on seeded random runs.

use bambin_core::{Bounds, Coordinates, Count, Direction, Random, Refusal, Turn, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const NAMES: [&str; 3] = ["pomme", "banane", "mur"];

fn random_world(random: &mut Random) -> World {
    let coordinates = [Coordinates::Board, Coordinates::Streets][random.below(2) as usize];
    let bounds = [Bounds::closed(5, 5), Bounds::OPEN][random.below(2) as usize];
    let mut world = World::new(coordinates, bounds).unwrap();
    for _ in 0..12 {
        let at = (1 + random.below(4) as i32, 2 + random.below(3) as i32);
        match random.below(5) as usize {
            kind @ 0..3 => world.add_objects(at, NAMES[kind], random.below(3)).unwrap(),
            _ => world.add_wall(at, Direction::ALL[random.below(4) as usize]).unwrap(),
        }
    }
    world
}

fn act(world: &mut World, choice: u8) -> Result<(), Refusal> {
    match choice {
        0..3 => world.advance()?,
        3 => world.turn(Turn::Left),
        4 => world.turn(Turn::Right),
        5 | 6 => world.take(NAMES[usize::from(choice) - 5])?,
        7 | 8 => world.put(NAMES[usize::from(choice) - 7])?,
        _ => world.go_back()?,
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn going_back_restores_the_pose(seed: u64, choices in prop::collection::vec(0..5u8, 0..80)) {
        let mut world = random_world(&mut Random::new(seed));
        let start = world.turtle();
        let done = choices.iter().filter(|choice| act(&mut world, **choice).is_ok()).count();
        for _ in 0..done {
            world.go_back().unwrap();
        }
        prop_assert_eq!(world.turtle(), start);
        prop_assert_eq!(world.go_back(), Err(Refusal::NothingToUndo));
    }

    #[test]
    fn a_failed_action_changes_nothing(seed: u64, choices in prop::collection::vec(0..10u8, 0..80)) {
        let mut world = random_world(&mut Random::new(seed));
        world.keep_events();
        let mut events = Vec::new();
        for choice in choices {
            let before = world.clone();
            let failed = act(&mut world, choice).is_err();
            world.collect_events(&mut events);
            prop_assert_eq!(failed, events.is_empty());
            if failed {
                prop_assert_eq!(&world, &before);
                prop_assert_eq!(world.remembered(), before.remembered());
            }
        }
    }

    #[test]
    fn stored_events_replay_the_run(seed: u64, choices in prop::collection::vec(0..10u8, 0..80)) {
        let mut world = random_world(&mut Random::new(seed));
        let mut replay: World = serde_json::from_str(&serde_json::to_string(&world).unwrap()).unwrap();
        world.keep_events();
        for choice in choices {
            act(&mut world, choice).ok();
        }
        let mut events = Vec::new();
        world.collect_events(&mut events);
        for event in events {
            replay.apply(&serde_json::from_str(&serde_json::to_string(&event).unwrap()).unwrap());
        }
        prop_assert_eq!(replay, world);
    }
}

#[test]
fn a_pile_keeps_its_order_and_merges_neighbours() {
    let mut world = World::default();
    for name in ["pomme", "banane", "pomme"] {
        world.add_objects((0, 0), name, 1).unwrap();
    }
    assert_eq!(world.pile((0, 0)).runs().count(), 3);
    world.take("banane").unwrap();
    let runs: Vec<_> =
        world.pile((0, 0)).runs().map(|(object, count)| (object.name(), count)).collect();
    assert_eq!(runs, [("pomme", Count::Finite(2))]);
}

#[test]
fn an_endless_bag_lists_its_object_once() {
    let mut world = World::default();
    world.fill_bag("sonnette", 2).unwrap();
    world.fill_bag("sonnette", Count::Endless).unwrap();
    world.put("sonnette").unwrap();
    world.take("sonnette").unwrap();
    assert_eq!(world.bag().runs().map(|(_, count)| count).collect::<Vec<_>>(), [Count::Endless]);
}

#[test]
fn a_side_has_from_one_to_ten_thousand_cells() {
    assert!(World::board(10_000, 1).is_ok());
    assert_eq!(World::board(10_001, 1), Err(Refusal::SideTooLong));
    assert_eq!(World::board(3, 0), Err(Refusal::EmptySide));
}
