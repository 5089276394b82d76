use vt100::Color;

use crate::call::{CORRIDOR, Call, program};
use crate::screen::Screen;

fn in_corridor(text: &str) -> Call {
    program(text).file("w.scm", CORRIDOR).variable("BAMBIN_INK", "ascii")
}

fn prompt(call: &Call) -> Screen {
    let mut screen = Screen::open(call, "repl --world w.scm", 80, 30);
    screen.shows("sac vide\n>");
    screen
}

#[test]
fn one_picture_is_left_under_all_the_text() {
    let call = in_corridor("(avancer) (ecrire 1) (display 2) (avancer) (display 3)");
    let mut screen = Screen::open(&call, "run p.scm -w w.scm --speed 50", 40, 12);
    let text = screen.shows("(2, 0) vers l'est · sac vide").text();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(
        (&lines[..2], lines[4].trim(), lines.len()),
        (&["1", "23"][..], "0 | .   .   > |", 7)
    );
    assert_eq!(screen.status(), Some(0));
}

#[test]
fn a_small_window_follows_the_turtle_without_scrolling() {
    let call =
        in_corridor("(ecrire 'haut) (repeter 9 (avancer)) (tourner-droite) (repeter 9 (avancer))");
    let mut screen = Screen::open(&call, "run p.scm --speed 60", 24, 9);
    let text = screen.shows("(9, 9) vers le sud…").text();
    assert!(text.starts_with("haut\n") && text.contains(" v |"), "{text}");
}

#[test]
fn a_programs_text_cannot_give_the_terminal_orders() {
    let call = in_corridor("(ecrire 1) (display (integer->char 27)) (display \"[2J\")");
    for options in ["", "--classic", "--quiet"] {
        let mut screen = Screen::open(&call, &format!("run p.scm {options}"), 40, 12);
        assert!(screen.shows("[2J").text().starts_with("1\n"));
    }
}

#[test]
fn no_color_is_respected() {
    let has_colour = |call: Call| {
        let mut screen = Screen::open(&call, "run p.scm", 80, 40);
        let shown = screen.shows("(avancer))").terminal.screen();
        let mut cells = (0..40).flat_map(|row| (0..80).filter_map(move |at| shown.cell(row, at)));
        cells.any(|cell| cell.fgcolor() != Color::Default)
    };
    let call = || program("(tourner-gauche) (avancer) 0");
    assert!(has_colour(call()));
    assert!(!has_colour(call().variable("NO_COLOR", "1")));
}

#[test]
fn a_form_is_typed_over_several_lines_with_completion() {
    let call = in_corridor("");
    let mut screen = prompt(&call);
    screen.press("(repe\t 2\r").shows("> (repeter 2\n     ; 1 parenthèse à fermer");
    screen.press("(ava\t))\r").shows("(2, 0) vers l'est · sac vide\n>");
    screen.press("quitter\r").shows("À bientôt !");
    assert_eq!(screen.status(), Some(0));
    prompt(&call).press("\x1b[A\x1b[A").shows("> (repeter 2\n    (avancer))");
}

#[test]
fn ctrl_c_stops_the_form_and_keeps_the_work() {
    let call = in_corridor("");
    let mut screen = prompt(&call);
    screen.press("(define n 41) (tant-que oui (tourner-droite))\r").shows("Ctrl-C pour arrêter");
    screen.press("\x03").shows("Stop ! Ton monde et tes mots sont toujours là.\n>");
    screen.press("\x03").shows("Pour sortir, tape (quitter).\n>");
    screen.press("(+ n 1)\r").shows("\n42\n>");
}

#[test]
fn the_picture_makes_way_for_an_answer_and_ctrl_c_ends_the_wait() {
    let call = in_corridor(
        "(avancer) (display \"Combien?\") (ecrire (* 2 (read))) (display 'encore?) (read)",
    );
    let mut screen = Screen::open(&call, "run p.scm -w w.scm", 40, 12);
    screen.shows("Combien?").press("21\r").shows("Combien?21\n42\nencore?");
    assert_eq!(screen.press("\x03").status(), Some(1));
}
