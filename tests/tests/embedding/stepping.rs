//! Advancing one action at a time.

use bambin::{Interpreter, Limits, Outcome, Step};

/// The call of each action, in order, and how the run ended.
fn actions_of(program: &str) -> (Vec<String>, Result<Step, &'static str>) {
    let mut run = Interpreter::new().start(program);
    let mut calls = Vec::new();
    loop {
        match run.step() {
            Ok(Step::Acted) => calls.push(run.span().unwrap().text().to_owned()),
            Ok(Step::Busy) => {}
            ending => return (calls, ending.map_err(|error| error.code())),
        }
    }
}

#[test]
fn each_step_is_one_action_whatever_leads_to_it() {
    let program =
        "(apprendre a (avancer)) (a) (for-each (lambda (f) (f)) (list avancer tourner-droite))
        (eval '(avancer)) (revenir 2) (remplir-le-sac 'x 2) (for-each poser '(x x))";
    let (calls, ending) = actions_of(program);
    let for_each = "(for-each poser '(x x))";
    assert_eq!(
        calls,
        [
            "(avancer)",
            "(f)",
            "(f)",
            "(eval '(avancer))",
            "(revenir 2)",
            "(revenir 2)",
            for_each,
            for_each
        ]
    );
    assert_eq!(ending, Ok(Step::Done(Outcome::Finished)));
}

#[test]
fn errors_and_stops_end_it() {
    assert_eq!(
        actions_of("(repeter 12 (avancer))"),
        (vec!["(avancer)".to_owned(); 9], Err("wall"))
    );
    assert_eq!(actions_of("(avancer) (arreter) (avancer)").1, Ok(Step::Done(Outcome::Stopped)));
    assert_eq!(actions_of("(avancer"), (vec![], Err("syntax")));
}

#[test]
fn endless_computing_gives_control_back() {
    for program in
        ["(tant-que oui)", "(define (f) (f)) (f)", "((call/cc call/cc) (call/cc call/cc))"]
    {
        let mut run =
            Interpreter::builder().limits(Limits::default().time(None)).build().start(program);
        assert!((0..5).all(|_| run.step() == Ok(Step::Busy)), "{program}");
        assert_eq!(run.into_interpreter().eval::<i64>("(repeter 2 (avancer)) 7").unwrap(), 7);
    }
}

#[test]
fn pausing_does_not_change_the_result() {
    let program =
        "(define (f n) (if (< n 2) (begin (tourner-droite) n) (+ (f (- n 1)) (f (- n 2)))))
        (ecrire (call/cc (lambda (k) (dynamic-wind avancer (lambda () (k (f 12))) avancer))))";
    let mut run = Interpreter::new().start(program);
    while !matches!(run.step().unwrap(), Step::Done(_)) {}
    let mut whole = Interpreter::new();
    whole.run(program).unwrap();
    assert_eq!((run.take_output().as_str(), run.world()), ("144\n", whole.world()));
}

#[test]
fn the_game_may_change_the_world_between_steps() {
    let mut run = Interpreter::new().start("(tant-que (peut-avancer?) (avancer))");
    run.step().unwrap();
    run.edit_world(|world| world.add_objects((3, 0), "mur", 1)).unwrap();
    while run.step().unwrap() == Step::Acted {}
    assert_eq!(run.world().turtle().at.x, 2);
}
