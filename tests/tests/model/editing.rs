//! Removing walls, emptying cells and resizing.

use bambin_core::Direction::{East, North, South, West};
use bambin_core::gal::{Automaton, Category};
use bambin_core::{
    Actor, Bounds, Coordinates, Direction, Event, Heading, MAX_COUNT, Refusal, Traits, World,
};

/// Makes the change, checks that its stored events replay it, and returns them.
fn events_of(world: &mut World, change: impl FnOnce(&mut World)) -> Vec<Event> {
    let (mut replay, mut events) = (world.clone(), Vec::new());
    world.keep_events();
    change(world);
    world.collect_events(&mut events);
    let stored = serde_json::to_string(&events).unwrap();
    serde_json::from_str::<Vec<Event>>(&stored).unwrap().iter().for_each(|e| replay.apply(e));
    assert_eq!(&replay, world);
    events
}

fn closest(world: &mut World, category: Category) -> Vec<Heading> {
    world.closest(Actor::Turtle, category).iter().collect()
}

#[test]
fn a_wall_is_removed_from_either_of_its_cells() {
    for coordinates in [Coordinates::Board, Coordinates::Streets] {
        for side in Direction::ALL {
            let (empty, at) = (World::new(coordinates, Bounds::OPEN).unwrap(), (3, 3).into());
            for (cell, from) in [(at, side), (coordinates.neighbour(at, side), side.opposite())] {
                let mut world = empty.clone();
                world.add_wall(at, side).unwrap();
                let events = events_of(&mut world, |world| world.remove_wall(cell, from).unwrap());
                assert_eq!(events, [Event::WallRemoved { at: cell, side: from }]);
                assert_eq!(world, empty);
            }
        }
    }
}

#[test]
fn a_change_that_is_refused_or_has_no_effect_gives_no_event() {
    let events = events_of(&mut World::default(), |world| {
        world.remove_wall((0, 0), North).unwrap();
        world.remove_wall((2, 2), East).unwrap();
        world.empty_cell((2, 2)).unwrap();
        world.resize(world.bounds()).unwrap();
        assert_eq!(world.remove_wall((10, 0), West), Err(Refusal::Outside((10, 0).into())));
        assert_eq!(world.empty_cell((0, -1)), Err(Refusal::Outside((0, -1).into())));
        assert_eq!(world.resize(Bounds::closed(0, 4)), Err(Refusal::EmptySide));
        assert_eq!(world.resize(Bounds::closed(4, 10_001)), Err(Refusal::SideTooLong));
    });
    assert_eq!(events, []);
}

#[test]
fn one_event_empties_a_cell_of_any_height() {
    let mut world = World::default();
    world.add_objects((1, 1), "pomme", MAX_COUNT).unwrap();
    world.add_objects((1, 1), "os", 2).unwrap();
    let events = events_of(&mut world, |world| world.empty_cell((1, 1)).unwrap());
    assert_eq!((events.len(), world), (1, World::default()));
}

#[test]
fn closest_no_longer_finds_what_was_removed() {
    let mut world = World::board(21, 21).unwrap();
    world.place_turtle((10, 10), East).unwrap();
    world.add_wall((10, 10), East).unwrap();
    world.add_wall((10, 13), South).unwrap();
    for at in [(10, 9), (7, 10)] {
        world.add_objects(at, "os", 1).unwrap();
    }
    assert!(closest(&mut world, Category::Obstacle).contains(&Heading::East));
    assert!(closest(&mut world, Category::Pickable).contains(&Heading::North));
    world.remove_wall((10, 10), East).unwrap();
    world.empty_cell((10, 9)).unwrap();
    let south = [Heading::SouthEast, Heading::South, Heading::SouthWest];
    assert_eq!(closest(&mut world, Category::Obstacle), south);
    let west = [Heading::SouthWest, Heading::West, Heading::NorthWest];
    assert_eq!(closest(&mut world, Category::Pickable), west);
}

#[test]
fn a_smaller_world_drops_what_lies_outside_and_on_its_edge() {
    let furnish = |world: &mut World| {
        let automaton = Automaton::new("Garde", "I", Vec::new());
        world.add_entity(&automaton, (3, 2), West, Traits::default()).unwrap();
        world.add_objects((3, 1), "os", 2).unwrap();
        world.add_wall((2, 2), East).unwrap();
        world.fill_bag("cle", 1).unwrap();
    };
    let (mut world, mut expected) = (World::default(), World::board(4, 3).unwrap());
    furnish(&mut world);
    furnish(&mut expected);
    world.add_objects((4, 1), "os", 1).unwrap();
    for (at, side) in [((3, 0), East), ((1, 2), South), ((7, 7), North)] {
        world.add_wall(at, side).unwrap();
    }
    let events = events_of(&mut world, |world| world.resize(Bounds::closed(4, 3)).unwrap());
    assert_eq!(world, expected);
    assert_eq!(events, [Event::WorldReplaced { world: Box::new(expected) }]);
    world.resize(Bounds::OPEN).unwrap();
    assert_eq!((world.count("os"), world.wall_count(), world.contains((99, 99))), (2, 1, true));
}

#[test]
fn no_actor_is_left_outside_a_resized_world() {
    let mut world = World::default();
    let automaton = Automaton::new("Garde", "I", Vec::new());
    world.add_entity(&automaton, (1, 5), West, Traits::default()).unwrap();
    world.place_turtle((5, 1), East).unwrap();
    let before = world.clone();
    assert_eq!(world.resize(Bounds::closed(9, 5)), Err(Refusal::Outside((1, 5).into())));
    assert_eq!(world.resize(Bounds::closed(5, 9)), Err(Refusal::Outside((5, 1).into())));
    assert_eq!(world, before);
}

#[test]
fn the_turtle_cannot_go_back_through_a_resize() {
    let mut world = World::default();
    world.place_turtle((5, 0), West).unwrap();
    world.advance().unwrap();
    world.resize(Bounds::closed(5, 5)).unwrap();
    assert_eq!(world.go_back(), Err(Refusal::NothingToUndo));
}
