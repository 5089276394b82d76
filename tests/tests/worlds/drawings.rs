//! Paint and lines, in files and in pictures.

use std::collections::BTreeSet;

use bambin::draw::{Ink, Screen, animated_svg, describe, frame, svg};
use bambin::formats::{write_script, write_wld};
use bambin::{Bounds, Colour, Interpreter, Language, Trace, World};

use crate::{faults, read, world};

const HOUSE: &str = r#"
    (dessiner-monde '((p pomme) (q poire)) ". . . . . ." "> . . p . ." ". . . . . q" ". . . . . .")
    (peindre-dans-le-monde 5 0 jaune) (peindre-dans-le-monde 5 2 vert) (peindre-dans-le-monde 1 2 violet)
    (baisser-crayon rouge) (repeter 4 (avancer)) (tourner-droite)
    (baisser-crayon) (repeter 2 (avancer)) (peindre blanc) (tourner-droite) (repeter 2 (avancer))
    (baisser-crayon bleu) (tourner-droite) (repeter 3 (avancer))"#;

fn drawn(program: &str) -> (World, Trace) {
    let mut bambin = Interpreter::builder().record().build();
    bambin.run(program).unwrap();
    (bambin.world().clone(), bambin.take_trace())
}

#[test]
fn text_shows_paint_and_lines() {
    let (house, _) = drawn(HOUSE);
    let screen = |mut screen: Screen| screen.lines(&house, 80, 24).join("\n");
    let plain = Screen::new(Ink::Plain);
    let told = describe(&house, Language::French);
    insta::assert_snapshot!(
        [frame(&house), screen(plain.clone()), screen(plain.tight()), told].join("\n")
    );
}

#[test]
fn no_two_colours_look_alike_without_colour() {
    let mut looks = BTreeSet::new();
    for colour in Colour::ALL.iter().map(|colour| colour.word()) {
        for program in [
            format!("(peindre {colour}) (avancer)"),
            format!("(baisser-crayon {colour}) (repeter 2 (avancer))"),
        ] {
            let (world, _) = drawn(&program);
            assert!(
                looks.insert(Screen::new(Ink::Plain).lines(&world, 80, 24).remove(2)),
                "{program}"
            );
            let is_named = svg(&world, Language::French).contains(&format!(">{colour}</text>"));
            assert!(is_named || program.contains("crayon noir"), "{program}");
        }
    }
}

#[test]
fn a_film_holds_every_line_of_the_last_picture() {
    let (house, trace) = drawn(HOUSE);
    let film = animated_svg(trace.start(), trace.events(), Language::French);
    let still = svg(&house, Language::French);
    let strokes = Vec::from_iter(
        still.split_inclusive("/>").filter(|path| path.contains("stroke-width=\"12\"")),
    );
    assert!(strokes.len() > house.lines().len());
    for stroke in strokes {
        assert!(film.contains(&stroke[stroke.rfind("<path").unwrap()..]), "{stroke}");
    }
    assert!(film.contains(">blanc</text>"));
}

#[test]
fn only_a_world_with_a_drawing_takes_the_second_format() {
    for (program, format) in [("(avancer)", 1), ("(peindre rose)", 2), ("(baisser-crayon)", 2)] {
        let (world, trace) = drawn(program);
        assert!(write_script(&world).starts_with(&format!("; monde Bambin, format {format}\n")));
        assert_eq!(serde_json::to_value(trace).unwrap()["format"], format);
        let idle = Interpreter::builder().world(world.clone()).build().take_trace();
        assert_eq!(serde_json::to_value(idle).unwrap()["format"], format);
        assert_eq!(
            write_wld(&world).err().map(|error| error.code()),
            (format == 2).then_some("would-lose")
        );
    }
}

#[test]
fn a_smaller_world_drops_the_drawing_outside() {
    let (mut house, _) = drawn(HOUSE);
    house.resize(Bounds::closed(3, 2)).unwrap();
    assert_eq!((house.colours().len(), house.lines().len()), (0, 3));
}

#[test]
fn karel_skips_prose_and_takes_fields_in_any_order() {
    let clean = "Dimension: (4, 3)\nKarel: (2, 2); north\nWall: (1, 1); east\nBeeper: (3, 1); 2\nColor: (4, 3); Dark Gray";
    let loose = "My world\nKarel the robot\n----\nby a class\nof 2021\nsee above\nDimension: (4, 3)\nKarel: north; (2, 2)\n\
                 Wall: east; (1, 1)\nBeeper: 2; (3, 1)\nColor: DARK_GRAY; (4, 3)";
    assert_eq!(world(loose), world(clean));
    assert_eq!(faults(&read(loose)), [1, 2, 3, 4, 5, 6, 11].map(|line| ("ignored", line)));
    assert_eq!(world(clean).colour((4, 3)), Some(Colour::Grey));
    assert_eq!(world(&clean.replace("Wall:", "Wall")), world(clean));

    let odd = read("Dimension: (2, 2)\nColor: (1, 1); Tartan\nColor: (9, 9); Red");
    assert_eq!(faults(&odd), [("ignored", 2), ("outside", 3)]);
    assert!(!odd.value.unwrap().has_drawing());
}
