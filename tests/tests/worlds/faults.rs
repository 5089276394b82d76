//! What users read, with the file that they wrote.

use bambin::formats::{read_world, translate_gvr, write_wld};
use bambin::{Bounds, Coordinates, Error, Language, Source, World};

/// The text and its drawn diagnostics. Each must also be worded in English, and offer a fix.
fn report(name: &str, text: &str) -> String {
    let source = Source::new(name, text);
    let diagnostics = if source.has_extension("gvr") {
        translate_gvr(&source).diagnostics
    } else {
        read_world(&source).diagnostics
    };
    let drawn = diagnostics.into_iter().map(|error: Error| {
        let english = error.clone().in_language(Language::English);
        assert!(english.message() != error.message() && english.help().is_some(), "{error:?}");
        error.draw(false)
    });
    format!("{text}\n----\n{}", drawn.collect::<Vec<_>>().join("\n"))
}

#[test]
fn wld() {
    let text = "Taille 5 4\nRobot 0 1 X\nWal 2 2 N\nporte 1 1\nMur 2 2\nMur 2 2 N 2 3\nMur 3 1 N 4\n\
                Sonnettes 6 1 1\nSonnettes 1 1 deux\nSonnettes 1, 1, 2\nSonnettes 2 2 1\n\
                Sonnettes 2 2 3\nRobot 1 1 N 0";
    insta::assert_snapshot!(report("monde.wld", text));
}

#[test]
fn wld_without_a_sound_robot() {
    let texts = ["Mur 1 1 N", "Robto 1 1 N", "Robot 1 1 N -2", "Robot 1 1 N\nSize 20000 1", "move"];
    insta::assert_snapshot!(texts.map(|text| report("monde.wld", text)).join("\n"));
}

#[test]
fn karel() {
    let text = "Dimension: (3, 3)\nColor: (1, 1); Red\nColor: (2, 1); Red\nBeepr: (1, 1); 1\n\
                Wall: (2, 2)\nKarel: (4, 1); east";
    insta::assert_snapshot!(report("monde.w", text));
}

#[test]
fn rur_ple() {
    let text = "avenues = 4\nstreet = 4\nrobot = (1, 1, 'E')\nwalls = [(2, 2), (2, 1)\n\
                beepers = {(1, 1): __import__('os')}";
    insta::assert_snapshot!(report("monde.wld", text));
}

#[test]
fn gvr_words() {
    let text = "mvoe\nturnright\nsauter\ndanser\nfront_is_clear\nmove()\nif not front_is_clear:\n  pass\n\
                while tired:\n  pass\ndo trois:\n  pass\ndefine sauter:\n  pass\ndefine sauter:\n  pass\n\
                define a(b):\n  pass\ndef x:\n  pass";
    insta::assert_snapshot!(report("programme.gvr", text));
}

#[test]
fn gvr_blocks() {
    let text = "move\n  move\ndo 2\n    move\n  move\nif facing_north:\nelse move:\n  move\nelse:\n  move\n\
                move:\nmove do 2:\n  move\nwhile:\n  move";
    insta::assert_snapshot!(report("programme.gvr", text));
}

#[test]
fn a_world_that_wld_cannot_hold() {
    let mut world =
        World::new(Coordinates::Board, Bounds { width: Some(3), height: None }).unwrap();
    world.add_objects((1, 1), "pomme", 1).unwrap();
    world.fill_bag("banane", 1).unwrap();
    let error = write_wld(&world).unwrap_err();
    assert_eq!(error.code(), "would-lose");
    insta::assert_snapshot!(error.draw(false) + &error.in_language(Language::English).draw(false));
}
