use bambin_core::gal::{Automaton, Category, Key};
use bambin_core::{Actor, Direction, Entity, EntityId, Random, Signal, Traits, World};
use proptest::test_runner::{Config, RngSeed};

pub const HERO: Actor = Actor::Entity(EntityId(1));

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

/// An automaton with those transitions in its state `I`, and a state `Fin` that has none.
pub fn automaton(name: &str, transitions: &str) -> Automaton {
    let parsed = bambin_formats::gal::read(&format!("{name}(I){{ * (I): {transitions} * (Fin) }}"));
    parsed.value.unwrap_or_else(|| panic!("{transitions}: {:?}", parsed.faults)).remove(0)
}

/// A board of 10 by 10, with the hero at (5, 5), facing east.
pub struct Scene {
    pub world: World,
    pub random: Random,
    pub signals: Vec<Signal>,
}

impl Scene {
    pub fn new(transitions: &str) -> Self {
        let scene = Self { world: World::default(), random: Random::new(0), signals: Vec::new() };
        scene.entity("Heros", (5, 5), transitions)
    }

    /// The hero does those actions at each tick.
    pub fn doing(actions: &str) -> Self {
        Self::new(&format!("True ? {actions} :(I)"))
    }

    pub fn entity(mut self, name: &str, at: (i32, i32), transitions: &str) -> Self {
        let automaton = automaton(name, transitions);
        self.world.add_entity(&automaton, at, Direction::East, Traits::default()).unwrap();
        self
    }

    pub fn object(mut self, name: &str, category: Category, at: (i32, i32)) -> Self {
        self.world.set_category(name, category).unwrap();
        self.world.add_objects(at, name, 1).unwrap();
        self
    }

    pub fn wall(mut self, at: (i32, i32), side: Direction) -> Self {
        self.world.add_wall(at, side).unwrap();
        self
    }

    pub fn turtle(mut self, at: (i32, i32)) -> Self {
        self.world.place_turtle(at, Direction::East).unwrap();
        self
    }

    pub fn traits(mut self, id: u32, change: impl FnOnce(&mut Traits)) -> Self {
        let mut traits = self.get(id).traits().clone();
        change(&mut traits);
        self.world.set_traits(Actor::Entity(EntityId(id)), traits).unwrap();
        self
    }

    pub fn press(mut self, key: &str) -> Self {
        self.world.press(Key::named(key).unwrap());
        self
    }

    pub fn tick(mut self, ticks: usize) -> Self {
        for _ in 0..ticks {
            self.world.tick(&mut self.random, |_, signal| self.signals.push(signal));
        }
        self
    }

    pub fn get(&self, id: u32) -> &Entity {
        self.world.entity(EntityId(id)).unwrap()
    }

    pub fn pose(&self, id: u32) -> (i32, i32, Direction) {
        let pose = self.get(id).pose();
        (pose.at.x, pose.at.y, pose.facing)
    }
}

/// Whether the condition holds for the hero, in the scene that `arrange` makes.
pub fn holds(condition: &str, arrange: impl FnOnce(Scene) -> Scene) -> bool {
    arrange(Scene::new(&format!("{condition} ? :(Fin)"))).tick(1).get(1).state() == "Fin"
}
