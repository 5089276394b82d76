use std::collections::BTreeSet;

use bambin_core::Direction::{East, South};
use bambin_core::gal::{Action, Category, Way};
use bambin_core::{Actor, EntityId, Obstacle, Pause, Refusal, World};

use crate::gal::scene::{Scene, automaton};

/// How many times in 2,000 ticks the hero does `Pop`, and how many `Wizz`, in percent.
fn shares(actions: &str) -> [usize; 2] {
    let signals = Scene::doing(actions).tick(2000).signals;
    let share = |action| signals.iter().filter(|signal| signal.action == action).count();
    [Action::Pop, Action::Wizz].map(|action| (share(action) + 100) / 200 * 10)
}

#[test]
fn percentages_share_the_ticks() {
    assert_eq!(shares("Pop / Wizz"), [50, 50]);
    assert_eq!(shares("80% Pop & Wizz"), [80, 20]);
    assert_eq!(shares("40% Wait / Pop / Wizz"), [30, 30]);
    assert_eq!(shares("30% Pop ; Wizz"), [30, 30]);
    assert_eq!(shares("Pop ; (20% Wizz / Wait)"), [100, 20]);
    assert_eq!(shares("160% Pop / 40% Wizz / Kamikaze"), [80, 20]);
}

#[test]
fn what_nobody_takes_leaves_the_entity_in_its_state() {
    assert_eq!(Scene::new("True ? 0% Move :(Fin)").tick(20).get(1).state(), "I");
    assert_eq!(Scene::new("True :(Fin)").tick(1).get(1).state(), "Fin");
}

#[test]
fn targets_can_be_the_end_or_any_state() {
    assert_eq!(Scene::new("True ? Wait :()").tick(1).world.entity_count(), 0);
    let mut scene = Scene::new("* (B) * (_): True :(_)");
    let mut states = BTreeSet::new();
    for _ in 0..40 {
        scene = scene.tick(1);
        states.insert(scene.get(1).state().to_owned());
    }
    assert_eq!(Vec::from_iter(states), ["B", "Fin", "I"]);
}

#[test]
fn any_direction_is_a_random_side() {
    let signals = Scene::doing("Pop(_)").tick(40).signals;
    let sides: BTreeSet<_> =
        signals.iter().map(|signal| signal.heading.direction().unwrap()).collect();
    assert_eq!(sides.len(), 4);
}

#[test]
fn entities_act_in_the_order_of_creation_even_after_a_removal() {
    let mut scene = Scene::new("").entity("A", (1, 1), "True ? Move :(I)").entity(
        "B",
        (3, 1),
        "True ? Move(W) :(I)",
    );
    scene.world.remove_entity(EntityId(1)).unwrap();
    let scene = scene.tick(1);
    assert_eq!((scene.pose(2).0, scene.pose(3).0), (2, 3));
}

#[test]
fn a_tick_survives_what_the_host_does_at_a_signal() {
    let scene = || Scene::doing("Pop ; Move").entity("A", (1, 1), "True ? Move :(I)");
    let Scene { mut world, mut random, .. } = scene();
    world.tick(&mut random, |world, _| world.remove_entity(EntityId(1)).unwrap());
    assert_eq!(world.entities()[0].pose().at, (2, 1).into());

    let mut world = scene().world;
    world.tick(&mut random, |world, _| drop(world.replace(scene().world)));
    assert_eq!(world, scene().world);
}

#[test]
fn a_tick_that_runs_out_of_work_can_go_on() {
    let scene = || {
        Scene::new("Closest(A,d) ? Move(d) / Turn :(I)").entity("A", (1, 1), "True ? Move(_) :(I)")
    };
    let Scene { mut world, mut random, .. } = scene();
    world.start_tick(true);
    let pauses =
        (0..).take_while(|budget| world.resume_tick(&mut random, *budget) == Pause::OutOfWork);
    assert!(pauses.count() > 2);
    assert_eq!(world, scene().tick(1).world);
}

#[test]
fn entities_and_hedges_stop_the_turtle_and_dangers_hurt_it() {
    assert_eq!(Scene::new("").turtle((4, 5)).world.advance(), Err(Obstacle::Entity.into()));
    assert_eq!(
        Scene::new("").object("haie", Category::Jumpable, (1, 0)).world.advance(),
        Err(Obstacle::Solid.into())
    );
    let mut world = Scene::new("").object("feu", Category::Danger, (1, 0)).world;
    world.advance().unwrap();
    assert_eq!(world.turtle_traits().life, 2);
    assert_eq!(world.place_turtle((5, 5), East), Err(Refusal::Occupied((5, 5).into())));
}

#[test]
fn the_turtle_finds_its_way_back_after_jumps_and_pushes() {
    let mut scene = Scene::new("True ? Push(N) :(Fin)").turtle((3, 2));
    let start = scene.world.turtle();
    for way in [Way::FRONT, South.into()] {
        scene.world.act(Actor::Turtle, Action::Jump, way, &mut scene.random).unwrap();
    }
    let mut world = scene.tick(1).world;
    assert_eq!(world.turtle().at, (5, 3).into());
    while world.go_back().is_ok() {}
    assert_eq!(world.turtle(), start);
}

#[test]
fn a_driven_turtle_plays_until_its_automaton_ends() {
    let mut scene = Scene::new("");
    scene.world = World::default();
    scene.world.drive_turtle(Some(&automaton("Pilote", "Cell(F,V) ? Move :(I) | True ? Turn :()")));
    let world = scene.tick(20).world;
    assert_eq!((world.turtle().at, world.turtle().facing), ((9, 0).into(), South));
    assert!(!world.is_lively());
}
