use bambin_core::Direction::{East, North, South, West};
use bambin_core::gal::{Action, Category};
use bambin_core::{Count, Heading, MAX_ENTITIES, Object, World};

use crate::gal::scene::{HERO, Scene};

fn after(actions: &str) -> Scene {
    Scene::doing(actions).tick(1)
}

fn vitals(scene: &Scene, id: u32) -> (u32, u32) {
    (scene.get(id).traits().life, scene.get(id).traits().energy)
}

fn hand(scene: &Scene) -> Option<&str> {
    scene.get(1).traits().hand.as_ref().map(Object::name)
}

#[test]
fn only_an_absolute_side_turns_a_move_or_a_jump() {
    let poses = [
        ("Move", (6, 5, East)),
        ("Move(N)", (5, 4, North)),
        ("Move(L)", (5, 4, East)),
        ("Move(SW)", (4, 6, East)),
        ("Move(H)", (5, 5, East)),
        ("Jump", (7, 5, East)),
        ("Jump(S)", (5, 7, South)),
        ("Jump(B)", (3, 5, East)),
        ("Jump(NE)", (7, 3, East)),
        ("Turn", (5, 5, South)),
        ("Turn(L)", (5, 5, North)),
        ("Turn(-90°)", (5, 5, North)),
        ("Turn(180)", (5, 5, West)),
        ("Turn(O)", (5, 5, West)),
        ("Turn(NE)", (5, 5, East)),
        ("Wait", (5, 5, East)),
    ];
    for (action, pose) in poses {
        assert_eq!(after(action).pose(1), pose, "{action}");
    }
}

#[test]
fn what_stops_a_move_and_what_stops_a_jump() {
    let reached = |arrange: fn(Scene) -> Scene| {
        ["Move", "Jump"].map(|action| arrange(Scene::doing(action)).tick(1).pose(1).0)
    };
    assert_eq!(reached(|s| s.object("mur", Category::Obstacle, (6, 5))), [5, 5]);
    assert_eq!(reached(|s| s.wall((6, 5), East)), [6, 5]);
    assert_eq!(reached(|s| s.object("haie", Category::Jumpable, (6, 5))), [5, 7]);
    assert_eq!(reached(|s| s.object("haie", Category::Jumpable, (7, 5))), [6, 7]);
    assert_eq!(reached(|s| s.object("caisse", Category::Moveable, (6, 5))), [5, 7]);
    assert_eq!(reached(|s| s.object("porte", Category::Gate, (6, 5))), [6, 7]);
    assert_eq!(reached(|s| s.turtle((6, 5))), [5, 7]);
    assert_eq!(reached(|s| s.entity("A", (7, 5), "")), [6, 5]);
}

#[test]
fn a_diagonal_needs_one_way_round_the_corner() {
    let scene = || Scene::doing("Move(NE)").wall((5, 5), East);
    assert_eq!(scene().tick(1).pose(1), (6, 4, East));
    assert_eq!(scene().wall((5, 4), East).tick(1).pose(1), (5, 5, East));
}

#[test]
fn what_cannot_be_done_changes_nothing_but_the_state() {
    for action in ["Move(N)", "Jump(N)", "Push(N)", "Turn(NE)", "Pick", "Throw", "Store", "Get"] {
        let scene = Scene::new(&format!("True ? {action} :(Fin)")).wall((5, 5), North);
        let mut expected = scene.world.clone();
        expected.set_state(HERO, "Fin").unwrap();
        assert_eq!(scene.tick(1).world, expected, "{action}");
    }
}

#[test]
fn energy_is_spent_and_regained() {
    for action in ["Jump", "Hit", "Egg", "Push(B)"] {
        let scene = || Scene::doing(action).entity("A", (4, 5), "");
        assert_eq!(vitals(&scene().tick(1), 1), (3, 9), "{action}");
        let tired = || scene().traits(1, |t| t.energy = 0);
        assert_eq!(tired().tick(1).world, tired().world, "{action}");
    }
    for (action, energy) in
        [("Power", 11), ("Rest", 11), ("Add(Power,5)", 15), ("Add(Power,-99)", 0)]
    {
        assert_eq!(vitals(&after(action), 1).1, energy, "{action}");
    }
}

#[test]
fn entering_a_danger_or_a_missile_costs_a_life() {
    let scene = Scene::doing("Move").object("feu", Category::Danger, (6, 5));
    assert_eq!(vitals(&scene.object("balle", Category::Missile, (7, 5)).tick(3), 1).0, 1);
}

#[test]
fn a_blow_costs_a_life_unless_that_side_is_protected() {
    let life = |defence: &str| {
        let scene = Scene::new(&format!("True ? {defence} :(Fin)"));
        vitals(&scene.entity("Brute", (6, 5), "True ? Hit(W) :(I)").tick(2), 1).0
    };
    assert_eq!([life("Wait"), life("Protect(B)"), life("Protect")], [1, 1, 2]);
    assert_eq!(Scene::doing("Hit").entity("A", (6, 5), "").tick(3).world.entity_count(), 1);
    assert_eq!(
        vitals(&Scene::doing("Hit").entity("A", (6, 5), "").wall((5, 5), East).tick(1), 2).0,
        3
    );
    assert_eq!(
        Scene::doing("Hit").object("vase", Category::Killable, (6, 5)).tick(1).world.count("vase"),
        0
    );
}

#[test]
fn kamikaze_hits_four_neighbours_and_disappears() {
    for action in ["Kamikaze ; Move", "Explode"] {
        let scene = Scene::doing(action).entity("A", (5, 4), "").entity("A", (6, 6), "");
        let scene = scene.turtle((4, 5)).tick(1);
        assert_eq!(
            [vitals(&scene, 2).0, vitals(&scene, 3).0, scene.world.turtle_traits().life],
            [2, 3, 2]
        );
        assert_eq!(scene.world.entity_count(), 2);
    }
}

#[test]
fn objects_go_from_cell_to_hand_to_bag_and_back() {
    let after = |actions| {
        let scene = Scene::doing(actions).object("cle", Category::Pickable, (6, 5));
        scene
            .object("feu", Category::Danger, (6, 5))
            .object("os", Category::Pickable, (5, 4))
            .tick(1)
    };
    assert_eq!(hand(&after("Pick ; Pick(N)")), Some("cle"));
    assert!(after("Pick ; Throw(S)").world.pile((5, 6)).contains("cle"));
    let stored = after("Pick ; Store");
    assert_eq!((hand(&stored), stored.get(1).bag().contains("cle")), (None, true));
    let swapped = after("Pick ; Store ; Pick(N) ; Get");
    assert_eq!((hand(&swapped), swapped.get(1).bag().contains("os")), (Some("cle"), true));
    let dead = after("Pick ; Store ; Pick(N) ; Kamikaze");
    assert_eq!(dead.world.pile((5, 5)).totals().len(), 2);
}

#[test]
fn add_makes_and_unmakes_stuff() {
    assert_eq!(after("Add(Stuff,5) ; Add(Stuff,-2)").get(1).bag().count("truc"), Count::Finite(3));
}

#[test]
fn push_shifts_a_neighbour_or_an_object() {
    assert_eq!(Scene::doing("Push").entity("A", (6, 5), "").tick(1).pose(2), (7, 5, East));
    let pushed = Scene::doing("Push").object("caisse", Category::Moveable, (6, 5));
    assert!(pushed.tick(1).world.pile((7, 5)).contains("caisse"));
    assert_eq!(Scene::doing("Push").entity("A", (6, 5), "").turtle((7, 5)).tick(1).pose(2).0, 6);
}

#[test]
fn an_egg_starts_afresh_on_a_free_cell_and_acts_from_the_next_tick() {
    let scene = Scene::new("True ? Turn ; Hit ; Egg :(Fin)").wall((5, 5), South).tick(1);
    assert_eq!(
        (scene.pose(2), scene.get(2).state(), vitals(&scene, 2)),
        ((6, 5, South), "I", (3, 10))
    );
    assert_eq!(after("Egg(NW)").pose(2), (4, 4, East));
}

#[test]
fn eggs_stop_at_the_cap() {
    let mut scene = Scene::doing("Egg");
    let hen = scene.get(1).automaton().clone();
    scene.world = World::board(400, 400).unwrap();
    for rank in 1..MAX_ENTITIES as i32 {
        scene
            .world
            .add_entity(&hen, (rank % 200 * 2, rank / 200), East, Default::default())
            .unwrap();
    }
    let scene = scene.tick(1);
    assert_eq!(
        (scene.world.entity_count(), vitals(&scene, 1).1, vitals(&scene, 2).1),
        (MAX_ENTITIES, 9, 10)
    );
}

#[test]
fn pop_and_wizz_reach_the_host() {
    let signals = after("Pop ; Turn ; Wizz(L) ; Pop(NW)").signals;
    let heard: Vec<_> =
        signals.iter().map(|signal| (signal.actor, signal.action, signal.heading)).collect();
    let said = [
        (Action::Pop, Heading::East),
        (Action::Wizz, Heading::East),
        (Action::Pop, Heading::NorthWest),
    ];
    assert_eq!(heard, said.map(|(action, heading)| (HERO, action, heading)));
}
