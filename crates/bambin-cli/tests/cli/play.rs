use crate::call::{Call, bambin};
use crate::screen::Screen;

const KEYS: &str = "Échap : quitter";

const SCENE: &str = r#"
(definir-automates "Pilote(A){ * (A): Key(FR) ? Move(E) :(A) }")
(piloter-tortue "Pilote")
(annoncer "À droite !")
(a-chaque-tic (lambda () (si (equal? (position) '(1 0)) (gagner "Bravo."))))"#;

fn open(call: &Call, arguments: &str) -> Screen {
    let mut screen = Screen::open(call, arguments, 80, 24);
    screen.shows(KEYS);
    assert!(screen.terminal.screen().alternate_screen());
    screen
}

#[track_caller]
fn assert_restored(screen: &mut Screen, status: i32) {
    assert_eq!(screen.status(), Some(status));
    let terminal = screen.terminal.screen();
    assert!(!terminal.alternate_screen() && !terminal.hide_cursor());
}

#[test]
fn a_paused_game_steps_ends_and_starts_again() {
    let call = bambin().file("jeu.scm", SCENE);
    let mut screen = open(&call, "play jeu.scm --paused --seed 4");
    let keys = screen.text().lines().last().unwrap().to_owned();
    screen
        .press(".")
        .shows(&format!("À droite !\nVie 3   Énergie 10   Entités 0   Tic 1   PAUSE\n\n{keys}"));
    screen.press("\x1b[C.").shows(&format!("Tic 2   PAUSE\nGagné ! Bravo.\n{keys}"));
    screen.press("\x7f").shows(&format!("Tic 0   PAUSE\n\n{keys}"));
    screen.press("\t\x1b[C").shows(&format!("Gagné ! Bravo.\n{keys}"));
    screen.press("\x03").shows("avec --seed 4.");
    assert_restored(&mut screen, 0);
}

#[test]
fn a_bare_gal_file_gets_an_entity_for_each_automaton() {
    let call =
        bambin().file("a.gal", "A(I){ *(I) } B(I){ *(I): Key(a) :(I) } C(I){ *(I) } A(J){ *(J) }");
    assert!(open(&call, "play a.gal --paused").text().contains("Entités 2"));
}

#[test]
fn an_error_is_shown_on_the_restored_screen() {
    let call = bambin().file("jeu.scm", "(a-chaque-tic lancer)");
    let mut screen = open(&call, "play jeu.scm --paused");
    screen.press(".").shows("(sortir).");
    assert_restored(&mut screen, 1);
}

#[test]
fn quitting_stops_a_tick_that_never_ends() {
    let call = bambin().file("jeu.scm", "(a-chaque-tic (lambda () (tant-que oui 1)))");
    let mut screen = open(&call, "play jeu.scm --paused --timeout 0 --seed 4");
    screen.press(".\x03").shows("avec --seed 4.");
    assert_restored(&mut screen, 0);
}

#[test]
fn a_pipe_is_no_place_to_play() {
    bambin().run("play chateau").status(2);
}
