use bambin::Source;
use bambin::formats::{Reading, translate_gvr};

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
