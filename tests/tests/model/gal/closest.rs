use bambin_core::gal::Category;
use bambin_core::{
    Actor, Bounds, Coordinates, Direction, Heading, Position, Random, Traits, World,
};
use proptest::prelude::*;

use crate::gal::laws::random_scene;
use crate::gal::scene::{Scene, automaton, holds, seeded};

fn ways(category: &str, arrange: impl Fn(Scene) -> Scene) -> String {
    let all = ["N", "NE", "E", "SE", "S", "SW", "W", "NW", "H"].into_iter();
    let held = all.filter(|way| holds(&format!("Closest({category},{way})"), &arrange));
    held.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_nearest_one_lies_within_45_degrees_bounds_included() {
    assert_eq!(ways("@", |s| s.turtle((4, 0))), "N NW");
    assert_eq!(ways("@", |s| s.turtle((7, 3))), "N NE E");
    assert_eq!(ways("A", |s| s.entity("A", (7, 6), "").entity("A", (5, 8), "")), "E SE");
    assert_eq!(ways("A", |s| s.entity("A", (7, 6), "").entity("A", (3, 4), "")), "E SE W NW");
    assert_eq!(ways("P", |s| s.object("os", Category::Pickable, (5, 5))), "H");
    assert_eq!(ways("T", |s| s), "");
}

#[test]
fn entities_of_no_category_are_found_after_a_search_that_left_them_out() {
    let (mut world, still) = (World::board(9, 9).unwrap(), automaton("Statue", ""));
    world.place_turtle((4, 4), Direction::East).unwrap();
    world.add_entity(&still, (8, 4), Direction::East, Traits::default()).unwrap();
    assert!(world.closest(Actor::Turtle, Category::Danger).is_empty());
    assert!(world.closest(Actor::Turtle, Category::Killable).contains(Heading::East));
    world.add_entity(&still, (3, 4), Direction::East, Traits::default()).unwrap();
    assert!(world.closest(Actor::Turtle, Category::Killable).contains(Heading::West));
}

#[test]
fn walls_and_edges_are_obstacles() {
    assert_eq!(ways("O", |s| s), "NE E SE S SW");
    assert_eq!(ways("O", |s| s.wall((5, 5), Direction::West)), "SW W NW");
}

#[test]
fn ten_times_the_entities_is_at_most_fifteen_times_the_work() {
    for category in ["A", "T", "@", "P", "G", "O", "V"] {
        let seeker = automaton("Chercheur", &format!("Closest({category},d) ? Move(d) :(I)"));
        let [few, many] = [(500, 67), (5000, 212)].map(|(size, side)| {
            let (mut world, mut random) = (World::board(side, side).unwrap(), Random::new(3));
            world.add_objects((0, 0), "os", 1).unwrap();
            while world.entity_count() < size {
                let [x, y] = [(); 2].map(|()| random.below(side.into()) as i32);
                world.add_entity(&seeker, (x, y), Direction::East, Traits::default()).ok();
            }
            [(); 2].map(|()| {
                world.tick(&mut random, |_, _| {});
                world.collect_work()
            })[1]
        });
        assert!(many <= 15 * few, "{category}: {few} then {many}");
    }
}

#[test]
fn an_open_world_is_searched_to_its_far_end() {
    let mut world = World::new(Coordinates::Streets, Bounds::OPEN).unwrap();
    world.add_objects((5, 1_000_000_000), "os", 1).unwrap();
    let found = world.closest(Actor::Turtle, Category::Pickable);
    assert_eq!(Vec::from_iter(found.iter()), [Heading::North, Heading::NorthEast]);
    assert!(world.collect_work() < 500);
}

/// Every cell that counts, found without the index.
fn cells_of(world: &World, seeker: Actor, category: Category) -> Vec<Position> {
    let (me, mine) = (world.pose_of(seeker).unwrap().at, world.traits(seeker).unwrap());
    let mut cells = Vec::new();
    for at in (-1..21).flat_map(|x| (-1..21).map(move |y| Position::new(x, y))) {
        let other = world
            .actor_at(at)
            .filter(|other| *other != seeker)
            .and_then(|other| world.traits(other));
        let mut objects = world.pile(at).runs().map(|(object, _)| world.category(object.name()));
        let distance = |at: Position| (at.x - me.x).pow(2) + (at.y - me.y).pow(2);
        let is_behind_wall = Direction::ALL.into_iter().any(|side| {
            world.has_wall(at, side)
                && distance(world.coordinates().neighbour(at, side)) < distance(at)
        });
        let counts = match category {
            Category::Void => {
                world.contains(at) && world.actor_at(at).is_none() && world.pile(at).is_empty()
            }
            Category::Team => other.is_some_and(|theirs| theirs.team == mine.team),
            Category::Adversary => other.is_some_and(|theirs| theirs.team != mine.team),
            Category::Obstacle if is_behind_wall || !world.contains(at) => true,
            _ => {
                objects.any(|own| own == category)
                    || other.is_some_and(|theirs| theirs.category == Some(category))
            }
        };
        cells.extend(counts.then_some(at));
    }
    cells
}

fn headings_by_angle(world: &World, me: Position, cells: &[Position]) -> Vec<Heading> {
    let north = f64::from(world.coordinates().neighbour(me, Direction::North).y - me.y);
    let offsets = cells.iter().map(|at| (f64::from(at.x - me.x), f64::from(at.y - me.y) * north));
    let least = offsets.clone().map(|(x, y)| x.hypot(y)).fold(f64::MAX, f64::min);
    if least == 0.0 {
        return vec![Heading::Here];
    }
    let nearest = offsets.filter(|(x, y)| x.hypot(*y) < least + 1e-9);
    let is_within = |rank: &usize| {
        nearest
            .clone()
            .any(|(x, y)| (x.atan2(y) - (*rank as f64 * 45.0).to_radians()).cos() > 0.707)
    };
    (0..8).filter(is_within).map(|rank| Heading::ALL[rank]).collect()
}

fn agrees_with_a_scan(world: &mut World) -> Result<(), TestCaseError> {
    use Category::{Adversary, Danger, Obstacle, Pickable, Team, Void};
    let entities = world.entities().into_iter().take(4).map(|entity| Actor::Entity(entity.id()));
    for seeker in entities.chain([Actor::Turtle]).collect::<Vec<_>>() {
        for category in [Adversary, Team, Pickable, Danger, Obstacle, Void] {
            let me = world.pose_of(seeker).unwrap().at;
            let expected = headings_by_angle(world, me, &cells_of(world, seeker, category));
            let found = Vec::from_iter(world.closest(seeker, category).iter());
            prop_assert_eq!(found, expected, "{:?}", category);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, ..seeded() })]

    #[test]
    fn the_index_follows_a_game(seed: u64) {
        let mut scene = random_scene(seed, &["Move(_)", "Pick(_)", "Throw(_)", "Push(_)", "Hit(_)", "Egg"]);
        for round in 0..5 {
            agrees_with_a_scan(&mut scene.world)?;
            scene.world.add_wall((round + 1, 3), Direction::North).unwrap();
            scene = scene.tick(3);
        }
    }

    #[test]
    fn the_index_follows_a_crowd_that_grows_and_dwindles(seed: u64) {
        let (mut world, mut random) = (World::board(20, 20).unwrap(), Random::new(seed));
        let still = automaton("Statue", "");
        for side in [3, 7, 12, 20] {
            for _ in 0..side * side * 2 {
                let at = (random.below(side) as i32, random.below(side) as i32);
                let mut traits = Traits::default();
                traits.team = Some(random.below(side / 3).to_string().into());
                world.add_entity(&still, at, Direction::East, traits).ok();
            }
            agrees_with_a_scan(&mut world)?;
        }
        while world.entity_count() > 0 {
            let ids: Vec<_> = world.entities().iter().map(|entity| entity.id()).step_by(2).collect();
            ids.into_iter().for_each(|id| world.remove_entity(id).unwrap());
            agrees_with_a_scan(&mut world)?;
        }
    }
}
