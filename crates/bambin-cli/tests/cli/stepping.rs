use crate::call::{Call, bambin};
use crate::screen::Screen;

const KEYS: &str = "Q : quitter";
const COUNTING: &str =
    "(variable n 0)\n(apprendre (filer k)\n  (repeter k (avancer) (augmenter n)))\n(filer 2)\n";

fn program(text: &str) -> Call {
    bambin().file("a.scm", text)
}

#[track_caller]
fn goes_to(screen: &mut Screen, keys: &str, parts: &[&str]) {
    let has_all = |text: &str| parts.iter().all(|part| text.contains(part)) && text.ends_with(KEYS);
    screen.press(keys).waits_for(&parts.join("\n"), has_all);
}

#[track_caller]
fn quits(screen: &mut Screen, status: i32) {
    screen.press("q").waits_for("the usual screen", |text| !text.contains(KEYS));
    assert_eq!(screen.status(), Some(status));
    assert!(
        !screen.terminal.screen().alternate_screen() && !screen.terminal.screen().hide_cursor()
    );
}

#[test]
fn keys_go_through_a_run_both_ways() {
    let call = program(COUNTING);
    let screen = &mut Screen::open(&call, "run a.scm --step", 80, 24);
    goes_to(screen, "", &["Pas 0 sur 9", "4 (filer 2)"]);
    goes_to(screen, "\x1b[C", &["Pas 1 ", ">1 (variable n 0)", "n vaut 0", "Variables : *n = 0"]);
    goes_to(
        screen,
        "\x1b[B\x1b[B",
        &["Pas 7 ", "*n = 1   k = 2", "(filer 2) > repeter : tour 2 sur 2"],
    );
    let terminal = screen.terminal.screen();
    let cells = (0..80).filter_map(|column| terminal.cell(3, column)).filter(|cell| cell.inverse());
    assert_eq!(String::from_iter(cells.map(|cell| cell.contents())), "(avancer)");
    goes_to(screen, "\x1b[D", &["Pas 6 ", "\ntour 2 sur 2"]);
    goes_to(screen, "\x1b[A", &["Pas 4 ", "n = 0"]);
    goes_to(screen, "f", &["Pas 9 ", "filer a fini"]);
    goes_to(screen, "d", &["Pas 0 "]);
    quits(screen, 0);
}

#[test]
fn questions_come_first_and_an_error_is_the_last_step() {
    let call = program("(ecrire \"\u{1b}[2J\") (repeter (demander \"Combien ?\") (avancer))");
    let screen = &mut Screen::open(&call, "run a.scm --step", 80, 24);
    screen.shows("Combien ?");
    goes_to(screen, "12\n", &["Pas 0 "]);
    // The sequence is shown and not obeyed. This terminal draws nothing for its replaced escape.
    goes_to(screen, " ", &["Écrit : [2J"]);
    goes_to(screen, "f", &["Aïe !", "(avancer)", "tour 10 sur 12", "Écrit : Combien ? → 12"]);
    quits(screen, 1);
}

#[test]
fn a_program_that_fails_before_any_step_only_gets_its_error() {
    let call = program("(repeter 4 (avancer)");
    let screen = &mut Screen::open(&call, "run a.scm --step", 80, 24);
    screen.waits_for("the error", |text| text.contains("refermer") && text.contains("Conseil"));
    assert_eq!(screen.status(), Some(1));
}

#[test]
fn a_pipe_gets_a_line_for_each_step() {
    program("(variable n (demander \"Qui ?\"))\n(si (= n 3) (ecrire n))")
        .input("3\n")
        .run("run a.scm --step")
        .prints(
            "a.scm:1:13: (demander \"Qui ?\")\n  ? Qui ? → 3\na.scm:1:1: n vaut 3\n\
             a.scm:2:5: (= n 3) → oui\na.scm:2:13: (ecrire n)\n  | 3\n",
        );
    program("").run("run a.scm --step --json").status(2);
}
