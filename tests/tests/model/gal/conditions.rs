use bambin_core::Direction::{East, North, South};
use bambin_core::gal::{Category, Key};

use crate::gal::scene::{HERO, Scene, holds};

#[test]
fn each_direction_names_its_cell() {
    let cells = [
        ("N North L Left", (5, 4)),
        ("S South R Right 90°", (5, 6)),
        ("E East F Front Forward", (6, 5)),
        ("W O West B Back BackWard -180°", (4, 5)),
        ("NE", (6, 4)),
        ("NW", (4, 4)),
        ("SE", (6, 6)),
        ("SW", (4, 6)),
        ("H Here", (5, 5)),
    ];
    for (names, cell) in cells {
        for (name, (_, at)) in names.split(' ').flat_map(|name| cells.map(|other| (name, other))) {
            let sees =
                holds(&format!("Cell({name},P)"), |s| s.object("cle", Category::Pickable, at));
            assert_eq!(sees, at == cell, "{name} {at:?}");
        }
    }
}

#[test]
fn each_category_that_a_scene_gives_is_seen_on_objects_and_entities() {
    use Category::*;
    let given = [
        ("C Clue", Clue),
        ("D Danger", Danger),
        ("G Gate", Gate),
        ("I Icon", Icon),
        ("J Jumpable", Jumpable),
        ("K Killable", Killable),
        ("M", Missile),
        ("O Obstacle", Obstacle),
        ("P Pickable", Pickable),
        ("U Util", Util),
        ("Q Qube", Qube),
        ("X Xics", Xics),
        ("Y Ygre", Ygre),
        ("Z Zedd", Zedd),
        ("# PlayerA", Rival),
        ("Power", Power),
    ];
    for (names, own) in given {
        for (name, (_, other)) in names.split(' ').flat_map(|name| given.map(|other| (name, other)))
        {
            for test in
                [format!("Cell(F,{name})"), format!("Closest({name},F) & !Closest({name},S)")]
            {
                assert_eq!(holds(&test, |s| s.object("x", other, (6, 5))), other == own, "{test}");
                let labelled =
                    |s: Scene| s.entity("X", (6, 5), "").traits(2, |t| t.category = Some(other));
                assert_eq!(holds(&test, labelled), other == own || own == Killable, "{test}");
            }
        }
    }
}

#[test]
fn the_other_categories_follow_from_the_rules() {
    let seen = |arrange: fn(Scene) -> Scene| {
        let all = ["A", "E", "T", "@", "PlayerT", "#", "K", "Moveable", "Stuff", "O", "V", "_"];
        let seen = all.into_iter().filter(|name| holds(&format!("Step(F,{name})"), arrange));
        seen.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(seen(|s| s), "V");
    assert_eq!(seen(|s| s.entity("Heros", (6, 5), "")), "T K Moveable _");
    assert_eq!(seen(|s| s.entity("Autre", (6, 5), "")), "A E K Moveable _");
    assert_eq!(seen(|s| s.turtle((6, 5))), "A E @ PlayerT # K Moveable _");
    let allied = |s: Scene| s.turtle((6, 5)).traits(1, |t| t.team = Some("tortue".into()));
    assert_eq!(seen(allied), "T @ PlayerT K Moveable _");
    assert_eq!(seen(|s| s.object("cle", Category::Pickable, (6, 5))), "Moveable Stuff _");
    assert_eq!(seen(|s| s.object("mur", Category::Obstacle, (6, 5))), "O _");
    assert_eq!(seen(|s| s.turtle((6, 5)).wall((5, 5), East)), "O _");
}

#[test]
fn an_entity_does_not_see_itself() {
    assert!(holds("Cell(H,V) & !Cell(H,T)", |s| s));
}

#[test]
fn each_key_is_told_from_the_others() {
    let letters = ('a'..='z').chain('0'..='9').map(String::from);
    let keys: Vec<String> =
        letters.chain(Key::names().map(String::from)).chain(["42".into()]).collect();
    for (key, pressed) in keys.iter().flat_map(|key| keys.iter().map(move |other| (key, other))) {
        assert_eq!(holds(&format!("Key({key})"), |s| s.press(pressed)), key == pressed, "{key}");
    }
    assert!(holds("Key(LeftButtonPressed) & Key(WheelUp)", |s| s.press("LBP").press("WLU")));
    assert!(holds("Key(E)", |s| s.press("e")));
    assert!(holds("Key(_)", |s| s.press("x")) && !holds("Key(_)", |s| s));
}

#[test]
fn a_key_is_held_for_one_tick() {
    assert_eq!(Scene::new("Key(a) ? Move :(I)").press("a").tick(3).pose(1), (6, 5, East));
}

#[test]
fn my_dir_is_the_facing() {
    let ways = ["N", "E", "S", "W", "NE", "F", "B", "_"];
    let held = ways.into_iter().filter(|way| holds(&format!("MyDir({way})"), |s| s));
    assert_eq!(held.collect::<Vec<_>>(), ["E", "F", "_"]);
}

#[test]
fn got_counts_energy_and_the_bag() {
    for test in ["GotPower", "Got(Power)", "Got(Power,10)", "!Got(Power,0)"] {
        assert!(holds(test, |s| s) && !holds(test, |s| s.traits(1, |t| t.energy = 0)), "{test}");
    }
    let with_two_keys = |mut s: Scene| {
        s.world.give(HERO, "cle", 2).unwrap();
        s
    };
    for test in ["GotStuff", "Got(Stuff)", "Got(P,2)"] {
        assert!(holds(test, with_two_keys) && !holds(test, |s| s), "{test}");
    }
    assert!(!holds("Got(Stuff,3) / Got(U) / Got(Power,11)", with_two_keys));
}

#[test]
fn struck_and_pushed_last_until_the_next_turn() {
    for (test, action, x) in [("Struck", "Hit", 5), ("Pushed", "Push", 5)] {
        let scene = Scene::new(&format!("{test}(E) ? :(Fin) | {test}(d) ? Turn(d) :(I)"));
        let scene = scene.entity("Brute", (5, 6), &format!("True ? {action}(N) :(Fin)")).tick(4);
        let y = if action == "Push" { 4 } else { 5 };
        assert_eq!((scene.pose(1), scene.get(1).state()), ((x, y, South), "I"), "{test}");
        assert_eq!(scene.get(1).marks(), Default::default());
    }
}

#[test]
fn not_binds_tightest_then_and_then_or() {
    assert!(!holds("!Key(a) & Key(b)", |s| s));
    assert!(!holds("not(Key(a)) & Key(b)", |s| s));
    assert!(holds("!(Key(a) & Key(b))", |s| s));
    assert!(holds("Key(a) & Key(b) / TRUE", |s| s));
    assert!(!holds("Key(a) & (Key(b) / true)", |s| s));
}

#[test]
fn arguments_come_in_either_order() {
    let west = |s: Scene| s.entity("Autre", (4, 5), "");
    for test in ["Cell(W,A)", "Cell(A,W)", "Cell(O,E)", "Closest(O,A)", "Closest(E,O)"] {
        assert!(holds(test, west) && !holds(test, |s| s.turtle((6, 5))), "{test}");
    }
    assert!(holds("Cell(E,O)", |s| s.wall((5, 5), East)));
}

#[test]
fn a_variable_takes_the_first_side_that_fits_the_whole_condition() {
    let facing = |transition| {
        let scene = Scene::new(transition).entity("A", (5, 4), "").entity("A", (5, 6), "");
        scene.object("cle", Category::Pickable, (5, 6)).tick(1).pose(1).2
    };
    assert_eq!(facing("Cell(d,A) ? Turn(d) :(I)"), North);
    assert_eq!(facing("Cell(d,A) & Cell(d,P) ? Turn(d) :(I)"), South);
    assert_eq!(facing("Cell($1,P) ? Turn(opposite($1)) :(I)"), North);
    assert_eq!(facing("!Cell(d,V) ? Turn(d) :(I)"), North);
    assert_eq!(facing("Closest(P,$) ? Turn($.d) :(I)"), South);
    assert_eq!(facing("Cell(L,e) ? Turn(e) :(I)"), North);
    assert_eq!(facing("!Cell(d,A) ? Turn :(I)"), East);
}

#[test]
fn a_category_variable_is_the_same_wherever_it_stands() {
    let between = |behind| {
        holds("Cell(F,c) & Cell(B,c)", |s| {
            s.object("mur", Category::Obstacle, (6, 5)).object("x", behind, (4, 5))
        })
    };
    assert!(between(Category::Obstacle) && !between(Category::Gate));
}
