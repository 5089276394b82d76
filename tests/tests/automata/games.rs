//! Each game, replayed from keys that a simple bot played with the seed 1.

use bambin::{Interpreter, Key};
use bambin_worlds::GAMES;

/// One sign a tick: an arrow, `s` for the space bar, `e` for Enter, and `.` for no key.
const POULAILLER: &str = "\
    ....^>>>>......^^^<.....v<v.......>>>v<>v>s^^^^<.^v^<............vvv<>vv.....s.....^^^s<^<\
    v^v<<......>>>s>>...............................>v>vv<^<^^^^<...vvv<<<<^vs<vs^^vvsv^^^^^>>\
    >v^>>......vvsv...^<^v<<<s.........^^...vvs<<";
const INVASION: &str = "\
    .....s.......s.s...s.s...s.s...s.....s.s...s.........s.....s.....s.....s.....s............\
    .s.......s.s.s.s...s...s...s...s...s...s...s...s...s.....s.s...s.....s.s...s.....s.s......\
    ...s.s.........s.s.....s.s.s.s.......s.s.s...s...s...s...s...s...s.......s.s.s...s...s...s\
    ...s...s...s.....................s.s...s.s.......s.s.s...................s.............s.s\
    ...";
const CHATEAU: &str = "\
    >>vvvessvv<<^^>>^e^>s>s>s>s>vvv>>>>>^s^s^^^^>>";

/// The tick at which the game ends, and whether it is won.
fn replay(name: &str, keys: &str) -> Option<(usize, bool)> {
    let game = GAMES.iter().find(|game| game.name == name).unwrap();
    let mut bambin = Interpreter::builder().seed(1).without_frames().build();
    bambin.run(game.scene).unwrap();
    (1..).zip(keys.chars()).find_map(|(tick, sign)| {
        let key = "^>v<se"
            .find(sign)
            .and_then(|rank| Key::named(["FU", "FR", "FD", "FL", "SPACE", "ENTER"][rank]));
        bambin.play(key).unwrap().ending.as_ref().map(|ending| (tick, ending.is_won))
    })
}

#[test]
fn the_recorded_keys_win_at_their_last_tick() {
    for (name, keys) in [("poulailler", POULAILLER), ("invasion", INVASION), ("chateau", CHATEAU)] {
        assert_eq!(replay(name, keys), Some((keys.len(), true)), "{name}");
    }
}

#[test]
fn each_game_can_be_lost() {
    let idle = ".".repeat(600);
    for (name, keys) in [
        ("poulailler", idle.clone()),
        ("invasion", idle.clone()),
        ("chateau", format!(">>vvve{idle}")),
    ] {
        assert!(matches!(replay(name, &keys), Some((_, false))), "{name}");
    }
}

#[test]
fn between_them_the_games_use_every_action() {
    let words =
        GAMES.iter().flat_map(|game| game.scene.split(|letter: char| !letter.is_alphabetic()));
    let words: Vec<&str> = words.collect();
    let actions =
        "Wait Wizz Pop Move Jump Turn Hit Protect Pick Throw Store Get Power Kamikaze Egg Push Add";
    assert_eq!(actions.split(' ').find(|action| !words.contains(action)), None);
}
