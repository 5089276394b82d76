//! Several turtles in one world.

use bambin_core::gal::{Action, Category, Way};
use bambin_core::{
    Actor, Colour, Direction, Heading, Obstacle, Random, Refusal, SavedWorld, Turn, TurtleId, World,
};
use proptest::prelude::*;

use crate::gal::scene::{Scene, automaton, seeded};

const FIRST: TurtleId = TurtleId::FIRST;
const SECOND: TurtleId = TurtleId(2);

fn face_to_face() -> World {
    let mut world = World::default();
    assert_eq!(world.add_turtle((1, 0), Direction::West), Ok(SECOND));
    world
}

fn act(world: &mut World, actor: TurtleId, action: Action) -> Result<(), Refusal> {
    world.act(actor.into(), action, Way::FRONT, &mut Random::new(0))
}

#[test]
fn turtles_block_and_see_one_another() {
    let mut world = face_to_face();
    assert_eq!(world.advance(), Err(Refusal::Blocked(Obstacle::Turtle(SECOND))));
    assert_eq!(world.place_turtle((1, 0), Direction::East), Err(Refusal::Occupied((1, 0).into())));
    assert!(world.sees(Actor::Turtle, Heading::East, Category::Turtle));
    assert!(world.sees(SECOND.into(), Heading::West, Category::Team));
    assert!(!world.sees(FIRST.into(), Heading::Here, Category::Turtle));
    assert!(!world.closest(FIRST.into(), Category::Void).contains(Heading::East));
}

#[test]
fn numbers_are_limited_and_the_first_turtle_stays() {
    let mut world = World::board(10, 10).unwrap();
    for n in 1..99 {
        world.add_turtle((n % 10, n / 10), Direction::East).unwrap();
    }
    assert_eq!(world.add_turtle((9, 9), Direction::East), Err(Refusal::TooManyTurtles));
    assert_eq!(world.remove_turtle(FIRST), Err(Refusal::FirstTurtle));
    world.select_turtle(SECOND).unwrap();
    world.remove_turtle(SECOND).unwrap();
    assert_eq!(world.select_turtle(SECOND), Err(Refusal::NoSuchTurtle(SECOND)));
    assert_eq!(world.add_turtle((9, 9), Direction::East), Ok(SECOND));
}

#[test]
fn a_blow_only_wounds_a_turtle_of_another_team() {
    let mut world = face_to_face();
    act(&mut world, SECOND, Action::Hit).unwrap();
    let mut traits = world.turtle_traits().clone();
    assert_eq!(traits.life, 3);
    traits.team = Some("rouge".into());
    world.set_traits(FIRST.into(), traits).unwrap();
    act(&mut world, SECOND, Action::Hit).unwrap();
    assert_eq!(world.turtle_traits().life, 2);
}

#[test]
fn a_pushed_turtle_draws_and_can_go_back() {
    let mut world = face_to_face();
    world.select_turtle(SECOND).unwrap();
    world.set_pen(Some(Colour::Red));
    let mut traits = world.turtle_traits().clone();
    traits.category = Some(Category::Moveable);
    world.set_traits(Actor::Turtle, traits).unwrap();
    world.select_turtle(FIRST).unwrap();
    act(&mut world, FIRST, Action::Push).unwrap();
    assert_eq!((world.line((1, 0), (2, 0)), world.pen()), (Some(Colour::Red), None));
    world.select_turtle(SECOND).unwrap();
    world.go_back().unwrap();
    assert_eq!(world.turtle().at, (1, 0).into());
}

#[test]
fn an_automaton_goes_for_the_nearest_turtle_whichever_is_selected() {
    for selected in [FIRST, SECOND] {
        let mut scene = Scene::new("Closest(@,d) ? Move(d) :(I)");
        scene.world.add_turtle((5, 8), Direction::East).unwrap();
        scene.world.select_turtle(selected).unwrap();
        assert_eq!(scene.tick(1).pose(1), (5, 6, Direction::East));
    }
}

#[test]
fn every_driven_turtle_plays_in_a_tick() {
    let mut world = face_to_face();
    for turtle in [SECOND, FIRST] {
        world.select_turtle(turtle).unwrap();
        world.drive_turtle(Some(&automaton("Pilote", "True ? Move(S) :()")));
    }
    (0..2).for_each(|_| world.tick(&mut Random::new(0), |_, _| {}));
    let cells = Vec::from_iter(world.turtles().into_iter().map(|(_, pose)| pose.at));
    assert_eq!(cells, [(0, 1).into(), (1, 1).into()]);
    assert_eq!((world.mind_of(SECOND.into()), world.selected_turtle()), (None, FIRST));
}

#[test]
fn steps_that_lead_out_of_the_world_are_refused() {
    let mut saved = serde_json::to_value(SavedWorld::from(&World::default())).unwrap();
    for steps in ["00", "4", "é"] {
        saved["steps"][0][1] = steps.into();
        let saved: SavedWorld = serde_json::from_value(saved.clone()).unwrap();
        assert!(World::try_from(&saved).is_err(), "{steps}");
    }
}

fn play(world: &mut World, choice: u8) -> Result<(), Refusal> {
    match choice {
        0..3 => world.select_turtle(TurtleId(choice + 1))?,
        3..6 => world.advance()?,
        6 => world.turn(Turn::Right),
        7 => world.go_back()?,
        8 => world.set_pen(Some(Colour::Blue)),
        9 => world.fill_bag("pomme", 2)?,
        10 => world.put("pomme")?,
        11 => world.take("pomme")?,
        12 => _ = world.add_turtle((2, 2), Direction::North)?,
        _ => world.remove_turtle(SECOND)?,
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn events_replay_them_and_a_save_keeps_their_steps(choices in prop::collection::vec(0..14_u8, 0..120)) {
        let (mut world, mut events) = (face_to_face(), Vec::new());
        let mut replayed = world.clone();
        world.keep_events();
        choices.iter().for_each(|choice| drop(play(&mut world, *choice)));
        world.collect_events(&mut events);
        events.iter().for_each(|event| replayed.apply(event));
        prop_assert_eq!(&replayed, &world);

        let json = serde_json::to_string(&SavedWorld::from(&world)).unwrap();
        let mut restored = World::try_from(&serde_json::from_str::<SavedWorld>(&json).unwrap()).unwrap();
        prop_assert_eq!(restored.weight(), world.weight());
        for choice in choices {
            prop_assert_eq!(play(&mut restored, choice), play(&mut world, choice));
            prop_assert_eq!(&restored, &world);
        }
    }
}
