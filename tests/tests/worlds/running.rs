//! Translated programs and written scripts, run by the interpreter.

use bambin::formats::{read_world, translate_gvr, write_script};
use bambin::{Direction, Interpreter, Limits, Outcome, Source, Turn, World};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::strategies::{any_world, city, seeded};
use crate::world;

const MOST_ACTIONS: u64 = 200;
const ACTIONS: [&str; 6] = ["move", "turnleft", "pickbeeper", "putbeeper", "turnoff", "pass"];

/// Each collides with something: a Bambin word, Scheme syntax, a number or another name.
const NAMES: [&str; 6] = ["avancer", "Pas", "pas", "lambda", "7", "tourner-droite"];

type Test = (&'static str, &'static str, fn(&World) -> bool);

/// Each test, its opposite, and its meaning.
const TESTS: [Test; 9] = [
    ("front_is_clear", "front_is_blocked", |world| world.can_go(Turn::Front)),
    ("left_is_clear", "left_is_blocked", |world| world.can_go(Turn::Left)),
    ("right_is_clear", "right_is_blocked", |world| world.can_go(Turn::Right)),
    ("next_to_a_beeper", "not_next_to_a_beeper", |world| !world.pile(world.turtle().at).is_empty()),
    ("any_beepers_in_beeper_bag", "no_beepers_in_beeper_bag", |world| !world.bag().is_empty()),
    ("facing_north", "not_facing_north", |world| world.turtle().facing == Direction::North),
    ("facing_east", "not_facing_east", |world| world.turtle().facing == Direction::East),
    ("facing_south", "not_facing_south", |world| world.turtle().facing == Direction::South),
    ("facing_west", "not_facing_west", |world| world.turtle().facing == Direction::West),
];

#[derive(Clone, Debug)]
enum Statement {
    Action(usize),
    /// Calls one of the definitions above, so that only loops can go on for ever.
    Call(usize),
    Do(usize, Vec<Statement>),
    /// Its body ends with a turn, so that it runs out of actions rather than of time.
    While((usize, bool), Vec<Statement>),
    If(Vec<((usize, bool), Vec<Statement>)>, Vec<Statement>),
}

fn block() -> impl Strategy<Value = Vec<Statement>> {
    let action = prop_oneof![6 => Just(1), 3 => Just(0), 2 => 0..ACTIONS.len()];
    let leaf = prop_oneof![4 => action.prop_map(Statement::Action), 1 => (0..6_usize).prop_map(Statement::Call)];
    let statement = leaf.prop_recursive(3, 12, 3, |inner| {
        let (body, test) = (|| vec(inner.clone(), 1..3), || (0..TESTS.len(), any::<bool>()));
        prop_oneof![
            (0..4_usize, body()).prop_map(|(count, body)| Statement::Do(count, body)),
            (test(), body()).prop_map(|(test, body)| Statement::While(
                test,
                [body, vec![Statement::Action(1)]].concat()
            )),
            (vec((test(), body()), 1..4), vec(inner.clone(), 0..3))
                .prop_map(|(ifs, other)| Statement::If(ifs, other)),
        ]
    });
    vec(statement, 1..5)
}

fn written(block: &[Statement], known: usize) -> String {
    let test =
        |(test, wanted): &(usize, bool)| if *wanted { TESTS[*test].0 } else { TESTS[*test].1 };
    let statements = block.iter().map(|statement| match statement {
        Statement::Action(action) => format!("{} # (\"\n", ACTIONS[*action]),
        Statement::Call(name) => format!("{}\n", if *name < known { NAMES[*name] } else { "pass" }),
        Statement::Do(count, body) => under(&format!("do {count}"), body, known),
        Statement::While(condition, body) => {
            under(&format!("while {}", test(condition)), body, known)
        }
        Statement::If(branches, otherwise) => {
            let ifs = branches
                .iter()
                .map(|(condition, body)| under(&format!("if {}", test(condition)), body, known));
            let otherwise =
                if otherwise.is_empty() { String::new() } else { under("else", otherwise, known) };
            ifs.collect::<Vec<_>>().join("el") + &otherwise
        }
    });
    statements.collect()
}

fn under(head: &str, body: &[Statement], known: usize) -> String {
    written(body, known).lines().fold(format!("{head}:\n"), |text, line| text + "  " + line + "\n")
}

/// What the program means, with no translation. An error is the way that it ends.
fn perform(
    block: &[Statement],
    known: &[Vec<Statement>],
    state: &mut (World, u64),
) -> Result<(), &'static str> {
    let holds = |(test, wanted): &(usize, bool), world: &World| TESTS[*test].2(world) == *wanted;
    block.iter().try_for_each(|statement| match statement {
        Statement::Action(4) => Err("stopped"),
        Statement::Action(5) => Ok(()),
        Statement::Action(_) if state.1 == MOST_ACTIONS => Err("action-limit"),
        Statement::Action(action) => {
            match action {
                0 => state.0.advance().or(Err("wall"))?,
                1 => state.0.turn(Turn::Left),
                2 => state.0.take("sonnette").or(Err("nothing-to-take"))?,
                _ => state.0.put("sonnette").or(Err("not-in-bag"))?,
            }
            state.1 += 1;
            Ok(())
        }
        Statement::Call(name) => {
            known.get(*name).map_or(Ok(()), |body| perform(body, &known[..*name], state))
        }
        Statement::Do(count, body) => (0..*count).try_for_each(|_| perform(body, known, state)),
        Statement::While(test, body) => {
            while holds(test, &state.0) {
                perform(body, known, state)?;
            }
            Ok(())
        }
        Statement::If(branches, otherwise) => {
            let taken = branches.iter().find(|(test, _)| holds(test, &state.0));
            perform(taken.map_or(otherwise, |(_, body)| body), known, state)
        }
    })
}

fn run(program: Source, start: &World) -> (&'static str, (World, u64)) {
    let limits = Limits::default().actions(Some(MOST_ACTIONS));
    let mut bambin = Interpreter::builder().world(start.clone()).limits(limits).build();
    let ending = match bambin.run(program) {
        Ok(Outcome::Finished) => "finished",
        Ok(_) => "stopped",
        Err(error) => error.code(),
    };
    (ending, (bambin.world().clone(), bambin.actions()))
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_program_and_its_translation_end_as_the_program_says(
        start in city(), definitions in vec(block(), 0..=NAMES.len()), main in block(),
    ) {
        let defines = definitions.iter().enumerate();
        let defines = defines.map(|(rank, body)| under(&format!("define {}", NAMES[rank]), body, rank));
        let gvr = Source::new("p.gvr", defines.collect::<String>() + &written(&main, definitions.len()));
        let scm = Source::new("p.scm", translate_gvr(&gvr).into_result().unwrap());
        let mut state = (start.clone(), 0);
        let meant = (perform(&main, &definitions, &mut state).err().unwrap_or("finished"), state);
        prop_assert_eq!(&run(gvr, &start), &meant);
        prop_assert_eq!(&run(scm, &start), &meant);
    }

    #[test]
    fn a_written_script_builds_the_same_world(world in any_world()) {
        let script = Source::decode("monde.scm", write_script(&world).as_bytes()).unwrap();
        prop_assert_eq!(read_world(&script).into_result().unwrap(), world);
    }
}

#[test]
fn an_error_points_into_the_gvr_text() {
    let text = "define step:\n    turnleft move\n\nif facing_east:\n    do 2: step\n";
    let mut bambin = Interpreter::builder().world(world("Robot 1 1 E")).build();
    let error = bambin.run(Source::new("p.gvr", text)).unwrap_err();
    assert_eq!(
        (error.code(), error.span().unwrap().to_string()),
        ("wall", "p.gvr:2:14".to_owned())
    );
    assert_eq!(error.call().unwrap().text(), "step");
}

#[test]
fn a_long_chain_of_elifs_runs_where_no_world_was_loaded() {
    let text = "if next_to_a_beeper: pass\n".to_owned()
        + &"elif facing_west: pass\n".repeat(300)
        + "else: move";
    let (ending, (end, _)) = run(Source::new("p.gvr", text), &World::default());
    assert_eq!((ending, end.turtle().at), ("finished", (1, 0).into()));
}
