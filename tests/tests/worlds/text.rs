//! Worlds drawn as text, and told in sentences.

use bambin::draw::{Ink, Screen, describe, frame};
use bambin::{Direction, Language, World};
use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::strategies::{any_world, seeded};
use crate::{farmyard, world};

const COURTYARD: &str = "Size 5 3\nRobot 2 2 N 2\nWall 2 2 N 2\nWall 3 1 E 2\nBeepers 2 2 3\nBeepers 1 1 1\nBeepers 5 3 42";

fn without_colours(line: &str) -> String {
    let mut pieces = line.split('\x1b');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| text + piece.split_once('m').unwrap().1)
}

#[test]
fn a_plain_board_has_the_classic_frame() {
    let mut board = World::board(3, 2).unwrap();
    board.add_objects((0, 1), "mur", 1).unwrap();
    board.add_objects((2, 0), "pomme", 4).unwrap();
    board.place_turtle((2, 0), Direction::South).unwrap();
    assert_eq!(frame(&board), "\n. . v \nX . . \n");
}

#[test]
fn walls_piles_and_open_sides_show() {
    let screen = |ink| Screen::new(ink).lines(&world(COURTYARD), 80, 24).join("\n");
    let pictures = [frame(&world(COURTYARD)), screen(Ink::Plain), frame(&world("Robot 3 2 W"))];
    insta::assert_snapshot!(pictures.join("\n"));
    assert_eq!(without_colours(&screen(Ink::Colour)), screen(Ink::Plain));
}

#[test]
fn entities_show_everywhere() {
    let screen = |ink| without_colours(&Screen::new(ink).lines(&farmyard(), 80, 24).join("\n"));
    let told = describe(&farmyard(), Language::French);
    insta::assert_snapshot!(
        [frame(&farmyard()), screen(Ink::Ascii), screen(Ink::Emoji), told].join("\n")
    );
}

#[test]
fn a_huge_world_has_a_small_frame_that_shows_the_turtle() {
    for text in
        ["Size 10000 10000\nRobot 10000 5000 S", "Robot 999999999 1000000000 S\nBeepers 1 1 1"]
    {
        let frame = frame(&world(text));
        assert!(frame.len() < 3_000 && frame.contains('v'), "{frame}");
    }
}

#[test]
fn the_screen_scrolls_a_cell_at_a_time_and_not_when_the_turtle_paces() {
    let (mut city, mut screen) = (world("Robot 1 1 N"), Screen::new(Ink::Ascii));
    let mut top_street = |street: i32| -> i32 {
        city.place_turtle((1, street), Direction::North).unwrap();
        let lines = screen.lines(&city, 40, 15);
        assert!(lines.concat().contains('^'));
        lines[1][..2].trim().parse().unwrap()
    };
    let tops: Vec<_> = (1..60).map(&mut top_street).collect();
    assert!(tops.windows(2).all(|pair| (0..=1).contains(&(pair[1] - pair[0]))), "{tops:?}");
    assert_eq!([58, 59, 58, 57, 58, 59].map(top_street), [tops[58]; 6]);
}

#[test]
fn a_world_is_told_in_both_languages() {
    let mut board = World::board(4, 1).unwrap();
    for (name, count) in [("pomme", 2), ("gâteau", 3), ("noix", 2), ("banane", 1)] {
        board.add_objects((1, 0), name, count).unwrap();
    }
    let worlds = [world(COURTYARD), board, world("Robot 1 1 S -1")];
    let told = [Language::French, Language::English]
        .map(|language| worlds.each_ref().map(|world| describe(world, language)).join("\n"));
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn a_crowded_world_is_told_from_the_turtle_outwards() {
    let piles: String = (1..=300).map(|x| format!("Beepers {x} 2 1\n")).collect();
    let told = describe(&world(&(piles + "Robot 200 1 N")), Language::French);
    assert_eq!(told.lines().nth(5), Some("En (200, 2), il y a 1 sonnette."));
    assert_eq!(told.lines().nth(17), Some("Plus loin, 288 autres cases contiennent des objets."));
}

#[test]
fn scenery_does_not_hide_a_rare_object() {
    let mut field = World::board(30, 2).unwrap();
    (0..30).for_each(|x| field.add_objects((x, 1), "haie", 1).unwrap());
    field.add_objects((29, 0), "carotte", 1).unwrap();
    assert!(describe(&field, Language::French).contains("En (29, 0), il y a 1 carotte."));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_screen_fits_its_terminal(world in any_world(), width in 1..70_usize, height in 1..30_usize) {
        for ink in [Ink::Ascii, Ink::Plain, Ink::Colour, Ink::Emoji] {
            let lines: Vec<_> =
                Screen::new(ink).lines(&world, width, height).iter().map(|line| without_colours(line)).collect();
            prop_assert!(lines.len() <= height && lines.iter().all(|line| line.width() <= width), "{lines:#?}");
            // The legend starts at the margin, and its names may hold any letter.
            let grid: String = lines.iter().filter(|line| line.chars().nth(1) != Some(' ') || line.starts_with(' ')).cloned().collect();
            prop_assert_eq!(grid.matches(['^', '>', 'v', '<', '▲', '►', '▼', '◄']).count(), 1);
            prop_assert!(!lines.concat().contains(char::is_control));
        }
    }
}

#[test]
fn legends_and_descriptions_spell_names_in_french() {
    let mut world = World::board(9, 1).unwrap();
    for (x, name) in (1..).zip(["etoile", "oeuf", "oeuf", "coeur"]) {
        world.add_objects((x, 0), name, x as u64).unwrap();
    }
    let legend = |ink| Screen::new(ink).lines(&world, 80, 24).pop().unwrap();
    assert_eq!(legend(Ink::Plain).trim(), "c cœur  e étoile  o œuf");
    assert_eq!(legend(Ink::Ascii).trim(), "c coeur  e etoile  o oeuf");
    let description = describe(&world, Language::French);
    for told in ["1 étoile", "2 œufs", "4 cœurs"] {
        assert!(description.contains(told), "{description}");
    }
}
