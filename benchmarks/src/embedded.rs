//! Times the programs of `programs/` in Bambin, mlua and rhai, in alternation.

use std::cell::Cell;

use bambin::{Interpreter, Limits};
use bambin_benchmarks::{medians, milliseconds};

/// A program in each language.
macro_rules! texts {
    ($name:literal) => {
        [
            include_str!(concat!("../programs/", $name, ".scm")),
            include_str!(concat!("../programs/", $name, ".lua")),
            include_str!(concat!("../programs/", $name, ".rhai")),
        ]
    };
}

/// Each with its number of rounds. A short program needs more, since a spell of load covers it whole.
const PROGRAMS: [(&str, usize, [&str; 3]); 6] = [
    ("4 million actions round the board", 7, texts!("laps")),
    ("a wall follower, 4 million actions", 7, texts!("follower")),
    ("`(fib 27)`", 61, texts!("fib")),
    ("calling a counter closure 500,000 times", 61, texts!("counter")),
    ("`map` of a closure over `iota`, summed with `apply`", 7, texts!("map")),
    ("building lists, mapping a closure and summing by recursion", 7, texts!("lists")),
];

/// The peers' turtle, on a board of ten by ten. It has no events, no memory and no limits.
#[derive(Clone, Copy)]
struct Turtle {
    at: (i8, i8),
    facing: (i8, i8),
    actions: i64,
}

const START: Turtle = Turtle { at: (0, 0), facing: (1, 0), actions: 0 };

thread_local! {
    static TURTLE: Cell<Turtle> = const { Cell::new(START) };
}

fn is_clear(towards: (i8, i8)) -> bool {
    let (x, y) = TURTLE.get().at;
    (0..10).contains(&(x + towards.0)) && (0..10).contains(&(y + towards.1))
}

fn front_is_clear() -> bool {
    is_clear(TURTLE.get().facing)
}

fn right_is_clear() -> bool {
    let (east, north) = TURTLE.get().facing;
    is_clear((north, -east))
}

fn advance() {
    assert!(front_is_clear());
    let Turtle { at, facing, actions } = TURTLE.get();
    TURTLE.set(Turtle { at: (at.0 + facing.0, at.1 + facing.1), facing, actions: actions + 1 });
}

fn turn_left() {
    let Turtle { at, facing: (east, north), actions } = TURTLE.get();
    TURTLE.set(Turtle { at, facing: (-north, east), actions: actions + 1 });
}

/// Also puts the turtle back at its start.
fn actions() -> i64 {
    TURTLE.replace(START).actions
}

fn peers() -> mlua::Result<(mlua::Lua, rhai::Engine)> {
    let (lua, mut rhai) = (mlua::Lua::new(), rhai::Engine::new());
    rhai.set_max_call_levels(2000);
    macro_rules! register {
        ($($word:ident)*) => {$(
            lua.globals().set(stringify!($word), lua.create_function(|_, ()| Ok($word()))?)?;
            rhai.register_fn(stringify!($word), $word);
        )*};
    }
    register!(front_is_clear right_is_clear advance turn_left actions);
    Ok((lua, rhai))
}

/// The number that a program prints, or else how many actions it did.
fn run(sandbox: &mut Interpreter, program: &str) -> i64 {
    sandbox.run(program).expect("the program runs");
    sandbox.take_output().parse().unwrap_or(sandbox.actions() as i64)
}

fn main() {
    println!("| work | Bambin | mlua | ratio | rhai | ratio |\n|---|---|---|---|---|---|");
    for (name, rounds, [scheme, lua_text, rhai_text]) in PROGRAMS {
        let [ours, mlua, rhai] = medians(rounds, || {
            let mut bambin = Interpreter::builder().limits(Limits::default().actions(None)).build();
            let (lua, rhai) = peers().expect("the peers start");
            let mut results = [0; 3];
            let times = [
                milliseconds(|| results[0] = run(&mut bambin, scheme)),
                milliseconds(|| results[1] = lua.load(lua_text).eval().expect("the program runs")),
                milliseconds(|| results[2] = rhai.eval(rhai_text).expect("the program runs")),
            ];
            assert_eq!(results, [results[0]; 3], "{name}");
            times
        });
        let (to_mlua, to_rhai) = (mlua / ours, rhai / ours);
        println!(
            "| {name} | {ours:.0} ms | {mlua:.0} ms | {to_mlua:.2}x | {rhai:.0} ms | {to_rhai:.1}x |"
        );
    }
}
