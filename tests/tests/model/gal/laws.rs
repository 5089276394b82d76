//! What holds of any automaton, on seeded random scenes.

use std::collections::BTreeSet;

use bambin_core::gal::{Automaton, Category};
use bambin_core::{Actor, Bounds, Coordinates, Count, Direction, Event, Random, Traits, World};
use bambin_formats::gal;
use proptest::prelude::*;

use crate::gal::scene::{Scene, automaton, seeded};

const CONDITIONS: &[&str] = &[
    "Key(a)",
    "!Key(b)",
    "Cell(d,V)",
    "Cell(F,_)",
    "Closest(A,d)",
    "Cell(L,c) & Cell(R,c)",
    "MyDir(N) / GotStuff",
    "Struck(d)",
    "!(Pushed / Got(Power,9))",
    "Closest(P,NE)",
];
const CARRYING: &[&str] =
    &["Pick(_)", "Pick(H)", "Throw(_)", "Throw(SE)", "Store", "Get", "Move(d)", "Turn"];
const ROUGH: &[&str] = &[
    "Move(_)",
    "Move(NW)",
    "Jump(opposite(d))",
    "Hit(_)",
    "Protect",
    "Push(_)",
    "Egg",
    "Power",
    "Pop",
    "Add(Stuff,2)",
    "(10% Kamikaze)",
];

fn pick<T: Copy>(random: &mut Random, list: &[T]) -> T {
    list[random.below(list.len() as u64) as usize]
}

fn random_automaton(random: &mut Random, name: &str, actions: &[&str]) -> Automaton {
    let transitions = (0..6).map(|rank| {
        let condition = if rank % 3 == 2 { "True" } else { pick(random, CONDITIONS) };
        let [first, second, third] = [(); 3].map(|()| pick(random, actions));
        let head = if rank == 3 { "* (B)" } else { "" };
        format!(
            "{head} | {condition} ? 60% {first} ; {second} / {third} :({})",
            pick(random, &["I", "B"])
        )
    });
    automaton(name, &transitions.collect::<String>())
}

/// A world of 7 by 9 with walls, objects, two teams and a driven turtle.
pub fn random_scene(seed: u64, actions: &[&str]) -> Scene {
    let mut random = Random::new(seed);
    let coordinates = pick(&mut random, &[Coordinates::Board, Coordinates::Streets]);
    let mut world = World::new(coordinates, Bounds::closed(7, 9)).unwrap();
    world.set_category("feu", Category::Danger).unwrap();
    world.set_category("caisse", Category::Moveable).unwrap();
    let automata = ["Rouge", "Bleu"].map(|name| random_automaton(&mut random, name, actions));
    world.drive_turtle(Some(&automata[0]));
    for _ in 0..30 {
        let at = (2 + random.below(5) as i32, 1 + random.below(8) as i32);
        let side = pick(&mut random, &Direction::ALL);
        let mut traits = Traits::default();
        traits.category =
            pick(&mut random, &[None, None, Some(Category::Danger), Some(Category::Obstacle)]);
        traits.team =
            pick(&mut random, &[None, None, Some("a"), Some("b"), Some("tortue")]).map(Into::into);
        // A refusal only means that the cell is taken.
        let _ = match random.below(6) as usize {
            0 => world.add_wall(at, side),
            kind @ 1..3 => world.add_entity(&automata[kind - 1], at, side, traits).map(drop),
            _ => world.add_objects(
                at,
                pick(&mut random, &["os", "os", "cle", "mur", "feu", "caisse"]),
                1,
            ),
        };
    }
    Scene { world, random, signals: Vec::new() }
}

fn busy_scene(seed: u64) -> Scene {
    random_scene(seed, &[CARRYING, ROUGH].concat())
}

fn play(mut scene: Scene, keys: &[&str]) -> (World, Vec<Event>) {
    scene.world.keep_events();
    let mut world = keys.iter().fold(scene, |scene, key| scene.press(key).tick(1)).world;
    let mut events = Vec::new();
    world.collect_events(&mut events);
    (world, events)
}

fn keys() -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(prop::sample::select(&["a", "b", "c"][..]), 1..25)
}

fn total(world: &World, name: &str) -> u64 {
    let entities = world.entities().into_iter().map(|entity| Actor::Entity(entity.id()));
    let carried = entities.chain([Actor::Turtle]).map(|actor| {
        let Count::Finite(stored) = world.bag_of(actor).unwrap().count(name) else {
            unreachable!()
        };
        stored
            + world.traits(actor).unwrap().hand.iter().filter(|held| held.name() == name).count()
                as u64
    });
    world.count(name) + carried.sum::<u64>()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn the_same_seed_and_keys_give_the_same_trace(seed: u64, keys in keys()) {
        prop_assert_eq!(play(busy_scene(seed), &keys), play(busy_scene(seed), &keys));
    }

    #[test]
    fn stored_events_replay_the_game(seed: u64, keys in keys()) {
        let scene = busy_scene(seed).tick(5);
        let mut replay: World = serde_json::from_str(&serde_json::to_string(&scene.world).unwrap()).unwrap();
        prop_assert_eq!(&replay, &scene.world);
        let (end, events) = play(scene, &keys);
        let events: Vec<Event> = serde_json::from_str(&serde_json::to_string(&events).unwrap()).unwrap();
        events.iter().for_each(|event| replay.apply(event));
        prop_assert_eq!(replay.report(), end.report());
        prop_assert_eq!(replay, end);
    }

    #[test]
    fn the_events_of_another_game_keep_entities_apart_and_inside(seed: u64, other: u64, keys in keys()) {
        let mut world = busy_scene(seed).tick(2).world;
        play(busy_scene(other), &keys).1.iter().for_each(|event| world.apply(event));
        world.tick(&mut Random::new(0), |_, _| {});
        for entity in world.entities() {
            prop_assert!(world.contains(entity.pose().at));
            prop_assert_eq!(world.entity_at(entity.pose().at).unwrap().id(), entity.id());
        }
    }

    #[test]
    fn two_solid_things_never_share_a_cell(seed: u64) {
        let mut scene = busy_scene(seed);
        for _ in 0..25 {
            scene = scene.tick(1);
            let world = &scene.world;
            let solid = world.piles().into_iter().filter(|(_, pile)| pile.contains("mur") || pile.contains("caisse"));
            let mut taken: BTreeSet<_> = solid.map(|(at, _)| at).collect();
            for pose in world.entities().iter().map(|entity| entity.pose()).chain([world.turtle()]) {
                prop_assert!(taken.insert(pose.at), "{:?}", pose);
            }
        }
    }

    #[test]
    fn objects_are_neither_made_nor_lost(seed: u64) {
        let scene = random_scene(seed, CARRYING);
        let totals = |world: &World| ["os", "cle", "mur", "feu", "caisse"].map(|name| total(world, name));
        let before = totals(&scene.world);
        prop_assert_eq!(totals(&scene.tick(40).world), before);
    }

    #[test]
    fn a_written_automaton_reads_back_the_same(seed: u64) {
        let automaton = random_automaton(&mut Random::new(seed), "A", &[CARRYING, ROUGH].concat());
        let parsed = gal::read(&gal::write(&automaton));
        prop_assert!(parsed.faults.iter().all(|fault| fault.code != "precedence"));
        prop_assert_eq!(parsed.value, Some(vec![automaton]));
    }
}

/// The game of one seed, pinned: a change here changes every recorded game.
#[test]
fn chance_is_the_same_on_every_platform() {
    let scene = Scene::new("True ? 70% Move(_) / Jump(_) / Turn :(I)").tick(30);
    assert_eq!((scene.pose(1), scene.get(1).traits().energy), ((3, 5, Direction::North), 6));
}
