//! A sheet in files, traces and pictures.

use bambin::draw::{self, Ink, Screen};
use bambin::formats::{read_world, write_script, write_wld};
use bambin::{
    Colour, Direction, Interpreter, Language, Point, Refusal, Replay, Source, Trace, Turn, World,
};
use serde_json::{Value, json};

const STAR: &str = "(creer-monde 'feuille) (aller-a -150 50) (baisser-crayon rouge)
    (repeter 5 (avancer 300) (tourner-droite 144)) (baisser-crayon) (tourner-gauche (/ 360 7)) (avancer 40)
    (revenir)";

fn run(program: &str) -> (World, Trace) {
    let mut bambin = Interpreter::builder().record().build();
    bambin.run(program).unwrap();
    (bambin.world().clone(), bambin.take_trace())
}

#[test]
fn a_sheet_is_saved_whole_or_not_at_all() {
    let (world, _) =
        run(&format!("{STAR} (aller-a 0.000001 -999999.999999) (remplir-le-sac 'craie 2)"));
    let script = write_script(&world);
    assert!(script.starts_with("; monde Bambin, format 3\n(creer-monde 'feuille)\n"), "{script}");
    let again = read_world(&Source::new("étoile.scm", script)).into_result().unwrap();
    assert_eq!((&again, again.report()), (&world, world.report()));
    assert!(write_wld(&world).unwrap_err().to_string().contains("feuille"));
}

#[test]
fn a_saved_turtle_goes_on_as_the_first_would() {
    for degrees in ["(/ 360 7)", "1e-9", "-1e-15", "(/ -1 3)", "180"] {
        let (world, _) =
            run(&format!("(creer-monde 'feuille) (tourner-gauche {degrees}) (avancer 900000)"));
        let script = Source::new("monde.scm", write_script(&world));
        let mut again = read_world(&script).into_result().unwrap();
        assert_eq!(write_script(&again), script.text());
        again.retreat_by(900_000.0).unwrap();
        assert_eq!(again.sheet().unwrap().turtle().at, Point::default(), "{degrees}");
    }
}

#[test]
fn the_report_gives_points_and_degrees() {
    let (world, _) =
        run("(creer-monde 'feuille) (baisser-crayon vert) (tourner-droite 30) (avancer 10)");
    let report = serde_json::to_value(world.report()).unwrap();
    assert_eq!((&report["coordinates"], &report["width"]), (&json!("sheet"), &Value::Null));
    assert_eq!(
        report["turtle"],
        json!({"x": 8.660254, "y": -5, "facing": 330, "bag": {}, "pen": "vert"})
    );
    assert_eq!(report["lines"], json!([{"from": [0, 0], "to": [8.660254, -5], "colour": "vert"}]));
}

#[test]
fn a_stored_trace_replays_both_ways() {
    let (world, trace) = run(STAR);
    let stored = serde_json::to_value(&trace).unwrap();
    assert_eq!(stored["format"], 4);
    let mut replay = Replay::new(serde_json::from_str(&stored.to_string()).unwrap());
    let positions = 0..=trace.moments().len();
    let forwards = Vec::from_iter(positions.clone().map(|position| replay.seek(position).clone()));
    assert_eq!(forwards.last(), Some(&world));
    for position in positions.rev() {
        assert_eq!(*replay.seek(position), forwards[position]);
    }
}

#[test]
fn a_damaged_sheet_is_refused() {
    let stored = serde_json::to_value(run(STAR).0).unwrap();
    assert_eq!(serde_json::from_value::<World>(stored.clone()).unwrap(), run(STAR).0);
    for (place, value) in [
        ("/sheet", Value::Null),
        ("/coordinates", json!("board")),
        ("/sheet/turtle/at", json!([1e7, 0])),
        ("/sheet/turtle/facing", json!(1e300)),
        ("/sheet/strokes/0/to", json!([1])),
        ("/sheet/strokes/0/colour", json!("or")),
        ("/walls", json!([{"x": 0, "y": 0, "side": "E"}])),
    ] {
        let mut damaged = stored.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        assert!(serde_json::from_value::<World>(damaged).is_err(), "{place}");
    }
}

#[test]
fn each_kind_of_world_refuses_the_changes_of_the_other() {
    let mut sheet = World::blank_sheet();
    let refusals = [
        sheet.advance(),
        sheet.take("pomme"),
        sheet.add_objects((0, 0), "pomme", 1),
        sheet.add_wall((0, 0), Direction::East),
        sheet.paint_cell((0, 0), Some(Colour::Red)),
    ];
    assert!(refusals.iter().all(|it| *it == Err(Refusal::NoCells)), "{refusals:?}");
    assert_eq!(
        (sheet.advance_by(f64::NAN), &sheet),
        (Err(Refusal::OffTheSheet), &World::blank_sheet())
    );
    sheet.turn(Turn::Right);
    assert_eq!(sheet.sheet().unwrap().turtle().facing.degrees(), 270.0);
    assert_eq!(World::default().advance_by(1.0), Err(Refusal::NoSheet));
}

#[test]
fn a_sheet_shows_as_dots_and_as_sentences() {
    let (world, _) = run(STAR);
    let ascii = Screen::new(Ink::Ascii).lines(&world, 40, 24).join("\n");
    let told = [Language::French, Language::English].map(|it| draw::describe(&world, it));
    insta::assert_snapshot!(format!("{}\n{ascii}\n\n{}", draw::frame(&world), told.join("\n")));
}

#[test]
fn a_picture_of_a_sheet_fits_any_terminal() {
    for program in [STAR, "(creer-monde 'feuille) (baisser-crayon) (aller-a -1000000 1000000)"] {
        let (world, _) = run(program);
        for (width, height) in (0..30).flat_map(|width| (0..9).map(move |height| (width, height))) {
            let lines = Screen::new(Ink::Plain).lines(&world, width, height);
            let fits = lines.len() <= height && lines.iter().all(|it| it.chars().count() <= width);
            assert!(fits, "{width} by {height}: {lines:#?}");
        }
    }
}

#[test]
fn a_film_goes_from_a_board_to_a_sheet_and_stays_small() {
    let spiral = "(baisser-crayon) (variable n 0) (repeter 9000 (avancer n) (tourner-gauche 89) (augmenter n))";
    let (_, trace) = run(&format!("(avancer) {STAR} {spiral}"));
    let film = draw::animated_svg(trace.start(), trace.events(), Language::French);
    roxmltree::Document::parse(&film).unwrap();
    assert!(film.contains("url(#bambin-grass)") && film.contains("stroke=\"#dc2f2f\""));
    assert!(film.len() < 2 << 20, "{}", film.len());
}
