//! `demander`, and the three ways to answer it.

use bambin::{Interpreter, Limits, Outcome, Step, Trace, Value};

const GREETING: &str = r#"(avancer) (ecrire "Bonjour") (ecrire (demander "Ton nom ?") (demander))"#;

#[test]
fn an_answer_is_a_number_if_it_reads_as_one() {
    for (typed, value) in [
        ("12", "12"),
        (" -3 \r", "-3"),
        ("−3", "-3"),
        ("2,5", "2.5"),
        ("1/2", "1/2"),
        ("1,2,3", "\"1,2,3\""),
        ("3 pommes", "\"3 pommes\""),
        ("#xff", "\"#xff\""),
        ("e", "\"e\""),
        ("", "\"\""),
        ("(avancer)", "\"(avancer)\""),
    ] {
        let input = std::io::Cursor::new(format!("{typed}\n"));
        let answer = Interpreter::builder().input(input).build().eval::<Value>("(demander)");
        assert_eq!(answer.unwrap().to_string(), value, "{typed}");
    }
}

#[test]
fn the_input_is_shared_with_read_until_it_runs_out() {
    let mut bambin = Interpreter::builder().input("1\n2\n3".as_bytes()).build();
    bambin.run(r#"(ecrire (read) (demander "Et ?") (demander))"#).unwrap();
    assert_eq!(bambin.take_output(), "Et ?\n1 2 3\n");
    assert_eq!(bambin.run("(demander)").unwrap_err().code(), "no-input");
    assert_eq!(Interpreter::new().run("(demander)").unwrap_err().code(), "no-input");
}

#[test]
fn a_trace_keeps_questions_and_answers_apart_from_the_output() {
    let answer = |question: &str| Some(format!("{}", question.len()));
    let mut bambin = Interpreter::builder().answers(answer).record().build();
    bambin.run(GREETING).unwrap();
    assert_eq!(bambin.take_output(), "Bonjour\n9 0\n");
    let trace = bambin.take_trace();
    let questions = trace
        .questions()
        .iter()
        .map(|it| (&*it.text, it.answer.as_deref(), it.position, it.written));
    assert_eq!(Vec::from_iter(questions), [("Ton nom ?", Some("9"), 1, 8), ("", Some("0"), 1, 8)]);

    let mut stored = serde_json::to_value(&trace).unwrap();
    assert_eq!(stored["format"], 2);
    assert_eq!(serde_json::from_value::<Trace>(stored.clone()).unwrap(), trace);
    stored["questions"][1]["written"] = 99.into();
    assert!(serde_json::from_value::<Trace>(stored).is_err());
}

#[test]
fn a_stepper_waits_for_free() {
    let fuel_after = |idle_steps: usize| {
        let mut run = Interpreter::new().start(GREETING);
        run.answer("too early");
        for (question, answer) in [("Ton nom ?", "Tortue"), ("", "2,5")] {
            while run.step().unwrap() != Step::Waiting {}
            (0..idle_steps).for_each(|_| assert_eq!(run.step().unwrap(), Step::Waiting));
            assert_eq!(run.question(), Some(question));
            run.answer(answer);
        }
        while run.step().unwrap() != Step::Done(Outcome::Finished) {}
        assert_eq!(run.take_output(), "Bonjour\nTortue 2.5\n");
        run.into_interpreter().fuel()
    };
    assert_eq!(fuel_after(0), fuel_after(1000));
}

#[test]
fn endless_questions_meet_a_limit() {
    let builder = Interpreter::builder().limits(Limits::default().output(1000)).record();
    let mut bambin = builder.answers(|_| Some("a".into())).build();
    assert_eq!(bambin.run("(toujours (demander))").unwrap_err().code(), "output-limit");
}
