use bambin::exercise::{Checker, Exercise};
use bambin::formats::{Reading, translate_gvr};
use bambin::{Interpreter, Language, Source};

use crate::faults;

fn translate(text: &str) -> Reading<String> {
    translate_gvr(&Source::new("programme.gvr", text))
}

fn bambin(text: &str) -> String {
    translate(text).into_result().unwrap()
}

#[test]
fn a_translation_keeps_comments_and_layout() {
    let text = "# Une ronde.\n\n\ndefine demi_tour: # deux quarts\n    do 2: turnleft\n\n\
                if next-to-a-beeper: # une ?\n    pickbeeper # oui\n# sinon\nelse: # non\n    putbeeper move\n\
                # trois cas\nif facing_north:\n    pass\n# le deuxième\nelif left_is_blocked: # bloqué\n    demi_tour\n\
                else:\n    while front_is_clear:\n        move # encore\n# fin\n\n";
    insta::assert_snapshot!(format!("{text}----\n{}", bambin(text)));
}

#[test]
fn french_words_and_an_indented_file_change_nothing() {
    let english = bambin("do 2:\n move\nif not_facing_west:\n turnleft\nelse:\n turnoff");
    let french = "  répète 2 :\n    avance\n  si pas_face_a_l_ouest:\n    tourne_a_gauche\n  sinon:\n    eteindre";
    assert_eq!(bambin(french), english);
}

#[test]
fn names_that_would_collide_are_changed() {
    let names = ["Saut", "saut", "avancer", "mon-avancer", "répéter", "12", "si", "monde", "car"];
    let definitions: String = names.map(|name| format!("define {name}: pass\n")).concat();
    let translation = bambin(&(definitions + &names.join("\n")));
    let calls: Vec<_> = translation.lines().skip(2 * names.len()).collect();
    assert_eq!(
        calls.join(" "),
        "(saut) (saut-2) (mon-avancer) (mon-avancer-2) (mon-répéter) (mon-12) (mon-si) (mon-monde) (car)"
    );
}

#[test]
fn an_action_is_shadowed_from_its_definition_on() {
    assert_eq!(
        bambin("move\ndefine move:\n  move\nmove"),
        "(avancer)\n(apprendre move\n  (move))\n(move)\n"
    );
}

#[test]
fn tabs_among_spaces_are_read_with_a_warning() {
    let clean = bambin("do 2:\n  do 3:\n    move\n  turnleft");
    for text in ["do 2:\n    do 3:\n\tmove\n    turnleft", "do 2:\n\tdo 3:\n\t\tmove\n    turnleft"]
    {
        let reading = translate(text);
        assert_eq!(faults(&reading)[0].0, "indentation");
        assert_eq!(reading.value.as_ref(), Some(&clean));
    }
}

/// The text is read as the clean one, with these warnings.
#[track_caller]
fn assert_reads_as(text: &str, clean: &str, warnings: &[(&str, usize)]) {
    let reading = translate(text);
    assert_eq!(faults(&reading), warnings);
    assert_eq!(reading.value, Some(bambin(clean)));
}

#[test]
fn a_tab_is_one_column_when_no_usual_width_fits() {
    assert_reads_as("do 2:\n\tmove\n turnleft", "do 2: move turnleft", &[("indentation", 3)]);
    let text = "do 2:\n\tdo 3:\n  move";
    assert_reads_as(text, "do 2:\n do 3: move", &[("indentation", 3)]);
    assert!(translate(text).diagnostics[0].message().ends_with("pour un seul caractère."));
}

#[test]
fn a_width_that_aligns_every_else_outranks_one_that_does_not() {
    // With tabs of 8, the `else` is unaligned and belongs to the inner `if`.
    let text = "    if facing_north:\n\t\tif facing_east:\n\t\t\tmove\n\telse:\n\t\tturnleft";
    let clean = "if facing_north:\n if facing_east: move\nelse: turnleft";
    assert_reads_as(text, clean, &[("indentation", 2)]);
}

#[test]
fn an_unaligned_else_goes_to_the_if_that_ends_its_block() {
    let text = "if facing_north:\n    move\n    if facing_east:\n        move\n   elif facing_west:\n        pass\n  else:\n    turnleft\nturnoff";
    let clean = "if facing_north:\n move\n if facing_east: move\n elif facing_west: pass\n else: turnleft\nturnoff";
    assert_reads_as(text, clean, &[("indentation", 5), ("indentation", 7)]);
    assert!(translate(text).diagnostics[1].message().ends_with("celui de la ligne 3."));
    let clean = "if facing_east: move\nelse: turnleft";
    assert_reads_as(
        "  si face_a_l_est:\n    move\nsinon:\n    turnleft",
        clean,
        &[("indentation", 3)],
    );
}

#[test]
fn an_else_that_gvr_refuses_is_an_error() {
    for text in [
        "if facing_east:\n    move\n  else:\n    move",
        "do 2:\n    if facing_east:\n\t\tmove\n  else:\n    move",
        "do 2:\n  if facing_east:\n    move\nelse:\n    move",
        "do 2:\n  if facing_east:\n    move\n  move\n else:\n    move",
        "do 2:\n  if facing_east:\n    move\n  else:\n    move\n else:\n    move",
        "do 2:\n  if facing_east:\n    move\n else:\n    move\n  move",
    ] {
        assert_eq!(translate(text).value, None, "{text}");
    }
}

#[test]
fn cheat_makes_a_beeper_and_ignores_its_other_orders() {
    let text = "define remplir-le-sac: move\ncheat makebeeper triche makebeeper putbeeper\ncheat turnoff\nremplir-le-sac";
    let mut robot = Interpreter::new();
    robot.run(Source::new("p.gvr", text)).unwrap();
    let state = robot.eval::<bambin::Value>("(list (position) (contenu-du-sac))").unwrap();
    assert_eq!(state.to_string(), "((1 0) (sonnette))");
    assert_eq!(faults(&translate(text)), [("ignored", 3)]);
    assert_eq!(faults(&translate("cheat\nmove")), [("syntax", 1)]);
    assert_eq!(
        bambin("define triche: pass\ntriche move"),
        "(apprendre triche\n  (faire))\n(triche)\n(avancer)\n"
    );
}

#[test]
fn cheat_passes_no_exercise() {
    let text = r#"(exercice (format 1) (titre "T") (but "B" (dans-le-sac? 'sonnette)))"#;
    let mut checker = Checker::new(&Exercise::parse(text).unwrap(), Language::French);
    let report = checker.check(Source::new("p.gvr", "cheat makebeeper")).unwrap();
    assert_eq!(report.error.map(|error| error.code()), Some("forbidden"));
}

#[test]
fn length_and_nesting_have_limits() {
    assert_eq!(faults(&translate(&"move\n".repeat(300_000))), [("size-limit", 250_001)]);
    let nested = |depth: usize| -> String {
        let heads = (0..depth).map(|level| " ".repeat(level) + "do 1:\n");
        heads.chain([" ".repeat(depth) + "move"]).collect()
    };
    assert_eq!(faults(&translate(&nested(100))), []);
    assert_eq!(faults(&translate(&nested(2_000))), [("size-limit", 102)]);
}
