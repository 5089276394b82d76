use crate::call::{CORRIDOR, Call, bambin, program};

fn piped(input: impl Into<Vec<u8>>) -> Call {
    program(CORRIDOR).input(input)
}

#[test]
fn echo_looks_like_a_terminal() {
    piped("(avancer)(avancer)\n\n; rien\n(list 1\n\t2) (+ 1\n2)\n(peut-avancer?)")
        .run("repl p.scm --echo")
        .prints(
            "> (avancer)(avancer)\n\n. > . \n> \n. . > \n\
             > \n; rien\n(list 1\n\t2) (+ 1\n(1 2)\n> 2)\n3\n> (peut-avancer?)\nnon\n> \n",
        );
}

#[test]
fn the_line_after_a_question_answers_it() {
    piped("(list (demander \"A ?\")\n\n\n  (demander))\n2,5\n(avancer\n1 #| a\n) |# 2")
        .run("repl p.scm")
        .prints("> A ?\n(2.5 \"(avancer\")\n> 1\n> 2\n> \n");
    piped("(demander)\n7\n").run("repl p.scm --echo").prints("> (demander)\n7\n7\n> \n");
}

#[test]
fn the_users_init_file_comes_before_ours() {
    let ours = bambin().input("(regarder-dans-le-monde 3 4)").run("").status(0).out;
    assert!(ours.starts_with("\n> . . ") && ours.ends_with("> (pomme)\n> \n"), "{ours}");
    bambin().file("bambin-init.scm", "(define n 7)").input("n").run("invite").prints("> 7\n> \n");
}

#[test]
fn a_world_is_shown_first() {
    for call in ["repl --world p.scm", "--monde p.scm"] {
        piped("").run(call).prints("\n> . . \n> \n");
    }
}

#[test]
fn errors_keep_the_work_and_limits_count_afresh() {
    let call =
        piped("(define n 1)\n(repeter 3 (tourner-droite)))\n(tourner-droite) (direction) n\n(+ 1");
    let done = call.run("repl p.scm -q --max-actions 2").status(0);
    assert_eq!(done.out, "> > > > > nord\n> 1\n> > \n");
    assert_eq!(done.err.matches("[invite:1:").count(), 3, "{}", done.err);
}

#[test]
fn the_usual_ways_out_work_unless_they_are_redefined() {
    for word in ["(quitter)", "quitter", "EXIT", "(si oui (quitter))"] {
        piped(format!("1 {word} 2")).run("repl p.scm").prints("> 1\n> ");
    }
    piped("(define exit 5) exit").run("repl p.scm").prints("> > 5\n> \n");
}

#[test]
fn input_is_decoded_like_a_file() {
    let wide = "\u{feff}\"été\"\r\n1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [wide, b"\"\xe9t\xe9\"\r\n1".to_vec()] {
        piped(input).run("repl p.scm").prints("> \"été\"\n> 1\n> \n");
    }
}

#[test]
fn a_form_may_be_longer_than_one_read_but_not_than_a_file() {
    let call = piped(format!("(+ 1\n{}2)", "; une ligne\n".repeat(50_000)));
    call.run("repl p.scm").prints("> 3\n> \n");
    assert!(call.run("repl p.scm --max-file-size 1000").status(2).err.contains("trop gros"));
}
