//! A program does the same whether its operations run in stretches or one by one in Steel's machine.

use std::collections::BTreeSet;
use std::time::Duration;

use bambin::internal::without_stretches;
use bambin::{Builder, Error, Interpreter, Limits, Outcome, Source, Span, Step, Trace, Value};

use crate::{closure_programs, scheme_programs, turtle_programs};

/// Low enough that endless programs end at once, and that some others meet a limit.
fn limits() -> Limits {
    Limits::default().actions(Some(3000)).depth(500).time(Some(Duration::from_millis(10)))
}

fn with_and_without(builder: fn() -> Builder) -> [Interpreter; 2] {
    [builder(), without_stretches(builder())].map(Builder::build)
}

/// An error has its place and the call round it. A trace has each event, text and detail, with its place.
fn outcome(
    bambin: &mut Interpreter,
    ending: Result<Outcome, Error>,
) -> (Result<Outcome, Error>, u64, Trace) {
    (ending, bambin.fuel(), bambin.take_trace())
}

/// Returns how the runs ended.
fn compare(
    both: &mut [Interpreter; 2],
    programs: impl Iterator<Item = String>,
) -> BTreeSet<&'static str> {
    let run = |(program, seed)| {
        let program = Source::from(program);
        let [with, without] = both.each_mut().map(|bambin| {
            bambin.reset(turtle_programs::world(), seed);
            let ending = bambin.run(program.clone());
            outcome(bambin, ending)
        });
        assert_eq!((&with.0, with.1), (&without.0, without.1), "{}", program.text());
        assert!(with.2 == without.2, "the traces differ for {}", program.text());
        with.0.map_or_else(|error| error.code(), |_| "success")
    };
    programs.zip(0..).map(run).collect()
}

#[test]
fn turtle_programs_have_the_same_events_errors_places_and_fuel() {
    let mut both = with_and_without(|| Interpreter::builder().record().limits(limits()));
    let endings = compare(&mut both, (0..400).map(turtle_programs::program));
    let codes = "action-limit depth-limit not-a-procedure nothing-to-take success time-limit unknown-word wall wrong-count wrong-type";
    assert_eq!(Vec::from_iter(endings).join(" "), codes);
}

#[test]
fn closures_and_shortcuts_give_the_same_values_errors_places_and_fuel() {
    let mut both = with_and_without(|| Interpreter::builder().record().limits(limits()));
    let endings = compare(&mut both, (0..300).map(closure_programs::program));
    for code in ["success", "division-by-zero", "unknown-word", "wrong-type"] {
        assert!(endings.contains(code), "{code} is not among {endings:?}");
    }
}

#[test]
fn explained_programs_have_the_same_details() {
    let mut both = with_and_without(|| Interpreter::builder().explain().limits(limits()));
    for program in [turtle_programs::program, closure_programs::program] {
        assert!(compare(&mut both, (0..60).map(program)).contains("success"));
    }
}

#[test]
fn scheme_programs_have_the_same_output_and_fuel() {
    let mut both = with_and_without(|| Interpreter::builder().record());
    assert_eq!(
        Vec::from_iter(compare(&mut both, (0..60).map(scheme_programs::program))),
        ["success"]
    );
}

#[test]
fn a_word_leaves_the_variables_that_it_reads_in_place() {
    let programs = [
        (
            "(define (f a b) (list (cons a b) (cons b a) (cons a a) a b)) (f 1 '(2))",
            "((1 2) ((2) . 1) (1 . 1) 1 (2))",
        ),
        ("(define (f a b) (set! b 5) (list (- a b) (- a))) (f 1 2)", "(-4 -1)"),
        ("(define (f g a) (list (apply g a) a)) (f (lambda x x) '(1))", "((1) (1))"),
        (
            "(define (f a) (list (car a) a)) (f '(1)) (set! car (let ((n 7)) (lambda (a) n))) (f 2)",
            "(7 2)",
        ),
        ("(define (f) (si (pas (peut-avancer?)) 1 2)) (f) (set! pas (lambda (a) a)) (f)", "1"),
        ("(define (f) (si (pas (peut-avancer?)) 1 2)) (set! car cdr) (f)", "2"),
    ];
    for (program, value) in programs {
        for mut bambin in with_and_without(Interpreter::builder) {
            assert_eq!(bambin.eval::<Value>(program).unwrap().to_string(), value, "{program}");
        }
    }
}

#[test]
fn a_shortcut_with_no_answer_calls_its_word_with_the_same_arguments() {
    let program =
        "(define (f a b) (list (- a b) (- b a) (- a 1) (- 1 a) (- (* a 2) b) (- b (* a 2))
        (- (* a 2) 1) (- (* a 2) (* b 2)) (< b a) (< a 3))) (f 2.5 1/2)";
    for mut bambin in with_and_without(Interpreter::builder) {
        let value = bambin.eval::<Value>(program).unwrap().to_string();
        assert_eq!(value, "(2 -2 1.5 -1.5 4.5 -4.5 4 4 oui oui)");
    }
}

#[test]
fn the_widest_stretch_can_call_the_widest_closure() {
    let mut both = with_and_without(|| Interpreter::builder().explain());
    let programs = (36..52).map(|width| {
        let each = |text: fn(usize) -> String| (0..width).map(text).collect::<String>();
        let (names, values) = (each(|n| format!(" v{n}")), each(|n| format!(" {n}")));
        format!(
            "(define (make{names}) (lambda () (begin{names}))) (define g (make{values}))
             (define (f{names}) (+{names} (g))) (display (f{values}))"
        )
    });
    assert_eq!(Vec::from_iter(compare(&mut both, programs)), ["success"]);
}

#[test]
fn a_stepper_pauses_at_the_same_places() {
    let mut both = with_and_without(|| Interpreter::builder().record().limits(limits()));
    let programs = (0..60).map(turtle_programs::program);
    for (program, seed) in programs.chain((0..30).map(closure_programs::program)).zip(0..) {
        let program = Source::from(program);
        let mut runs = Vec::new();
        both = both.map(|mut bambin| {
            bambin.reset(turtle_programs::world(), seed);
            let (mut run, mut pauses) =
                (bambin.start(program.clone()), Vec::<(Step, Option<Span>)>::new());
            let ending = loop {
                match run.step() {
                    Ok(Step::Done(outcome)) => break Ok(outcome),
                    Ok(step) => pauses.push((step, run.span().cloned())),
                    Err(error) => break Err(error),
                }
            };
            let mut bambin = run.into_interpreter();
            runs.push((pauses, outcome(&mut bambin, ending)));
            bambin
        });
        assert!(runs[0] == runs[1], "{}", program.text());
    }
}

#[test]
fn a_loop_that_calls_no_word_still_pauses() {
    let programs = [
        "(toujours 1)",
        "(toujours (lambda () 1))",
        "(repeter 9999999 (if #f 1 (lambda () 1)))",
        "(repeter 9999999 (or #f (lambda () 1)))",
        "(repeter 9999999 (repeter 0 (lambda () 1)))",
        "(let loop () (loop))",
    ];
    for program in programs {
        for bambin in with_and_without(Interpreter::builder) {
            let mut run = bambin.start(program);
            assert_eq!([run.step(), run.step()], [Ok(Step::Busy), Ok(Step::Busy)], "{program}");
        }
    }
}

/// A sweep costs fuel for each live value, so a closure must be freed at the same time either way.
#[test]
fn a_closure_lives_as_long_as_its_call() {
    let program = |turns: u64| {
        format!(
            "(define (make n) (lambda () (repeter {turns} (cons n n))))
             (define (call procedure) (procedure))
             (call (make 1))"
        )
    };
    let mut both = with_and_without(|| Interpreter::builder().record());
    assert!(compare(&mut both, (1..=4).map(|count| program(count * 20_000))).contains("success"));
}

/// Only the call in progress may hold the large value of its argument.
#[test]
fn a_tail_call_frees_the_arguments_of_its_caller() {
    let definitions = "(define (big) (make-vector 200000 0))
        (define (last) (vector-length (big)))
        (define (first large) (last))
        (define (closure n) (lambda (large) n (last)))
        (define (holder large) (lambda () large (last)))
        (define (call procedure) (procedure))
        (define (partly large) (lambda () 1) (last))
        (define (turns large) (let loop ((large (big)) (n 1)) (if (= n 0) (last) (loop 0 0))))";
    let limits = Limits::default().memory(5 << 20);
    for call in [
        "(first (big))",
        "((lambda () (apply first (list (big)))))",
        "((closure 1) (big))",
        "(call (holder (big)))",
        "(partly (big))",
        "(turns 0)",
    ] {
        let mut bambin = Interpreter::builder().limits(limits).build();
        assert_eq!(bambin.eval::<i64>(format!("{definitions} {call}")), Ok(200_000), "{call}");
    }
    let both_at_once = format!("{definitions} (let ((large (big))) (+ (last) 1))");
    let error = Interpreter::builder().limits(limits).build().run(both_at_once).unwrap_err();
    assert_eq!(error.code(), "memory-limit");
}
