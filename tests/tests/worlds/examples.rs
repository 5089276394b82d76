//! Every example is solved by its solution.

use std::path::Path;

use bambin::formats::read_world;
use bambin::{Count, Interpreter, Language, Source, World, draw};
use bambin_worlds::{EXAMPLES, Example};

pub fn example(name: &str) -> &'static Example {
    EXAMPLES.iter().find(|example| example.name == name).unwrap()
}

/// Its world, and an interpreter that has run its solution there.
fn solve(name: &str) -> (World, Interpreter) {
    let example = example(name);
    let reading = read_world(&Source::new(example.world_file, example.world));
    assert_eq!(reading.diagnostics, []);
    let start = reading.value.unwrap();
    let mut bambin = Interpreter::builder().world(start.clone()).record().build();
    bambin.run(Source::new(example.solution_file, example.solution)).unwrap();
    assert_eq!(bambin.take_warnings(), []);
    (start, bambin)
}

/// The name, where the turtle ends, an object, and the cells that then hold one.
type Ending = (&'static str, (i32, i32), &'static str, Vec<(i32, i32)>);

#[test]
fn each_solution_does_what_its_world_asks() {
    let cells = (1..=9).flat_map(|x| (1..=7).map(move |y| (x, y)));
    let border = cells.filter(|(x, y)| [1, 9].contains(x) || [1, 7].contains(y));
    let endings: [Ending; 12] = [
        ("haies", (9, 1), "sonnette", vec![]),
        ("escalier", (6, 6), "sonnette", vec![]),
        ("semailles", (1, 1), "sonnette", border.collect()),
        ("spirale", (4, 4), "sonnette", vec![]),
        ("potager", (9, 1), "carotte", vec![]),
        ("nids-de-poule", (10, 2), "sonnette", vec![(2, 1), (5, 1), (6, 1), (9, 1)]),
        ("facteur", (8, 1), "sonnette", vec![(2, 3), (4, 5), (6, 2), (8, 4)]),
        ("recolte", (8, 7), "sonnette", vec![]),
        ("grandes-haies", (14, 1), "sonnette", vec![]),
        ("verger", (7, 4), "pomme", vec![]),
        ("labyrinthe", (8, 7), "sonnette", vec![]),
        ("dedale", (1, 1), "sonnette", vec![(1, 1)]),
    ];
    assert!(EXAMPLES.iter().map(|example| example.name).eq(endings.iter().map(|ending| ending.0)));
    for (name, turtle, object, cells) in endings {
        let (_, bambin) = solve(name);
        let end = bambin.world();
        assert_eq!(end.turtle().at, turtle.into(), "{name}");
        assert_eq!(end.count(object), cells.len() as u64, "{name}");
        assert!(cells.iter().all(|at| end.pile(*at).count(object) == Count::Finite(1)), "{name}");
    }
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let (start, mut bambin) = solve("verger");
    let picture = draw::animated_svg(&start, bambin.take_trace().events(), Language::French);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/images/verger.svg");
    if std::env::var_os("BAMBIN_REDRAW").is_some() {
        std::fs::write(&path, &picture).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap() == picture;
    assert!(is_current, "run this test with BAMBIN_REDRAW=1, and look at the new picture");
}
