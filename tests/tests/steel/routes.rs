//! The interpreter and a stock engine, side by side.

use std::sync::{Arc, Mutex};

use bambin::{Event, Interpreter, Language, Limits, World};
use bambin_steel::Turtle;
use steel::steel_vm::engine::Engine;

/// What the questions of a `Routes` are answered, in order.
const ANSWERS: &str = "3\n2,5\n  une pomme \n-7\n1/2\n\ne\n";

const MOST_ACTIONS: u64 = 2000;

/// All that can be seen of a run, but its world.
#[derive(Debug, Default, PartialEq)]
pub struct Seen {
    pub events: Vec<Event>,
    pub frames: Vec<String>,
    pub output: String,
    /// The code, the message and the help.
    pub error: Option<(&'static str, String, Option<String>)>,
    pub actions: u64,
}

pub struct Routes {
    pub bambin: Interpreter,
    engine: Engine,
    turtle: Turtle,
    seen: Arc<Mutex<Seen>>,
}

impl Routes {
    /// The module binds the names of the objects that `world` knows.
    pub fn new(world: World, language: Language) -> Self {
        let seen = Arc::new(Mutex::new(Seen::default()));
        let [events, frames] = [seen.clone(), seen.clone()];
        let bambin = Interpreter::builder()
            .world(world.clone())
            .language(language)
            .limits(Limits::default().actions(Some(MOST_ACTIONS)))
            .input(ANSWERS.as_bytes())
            .observer(move |event, _, _| {
                events.lock().unwrap().events.push(event.clone());
                std::ops::ControlFlow::Continue(())
            })
            .frames(move |world, _| {
                frames.lock().unwrap().frames.push(bambin::draw::frame(world));
                Ok(())
            })
            .build();

        let mut engine = Engine::new();
        let turtle = bambin_steel::register(&mut engine, world);
        let [events, frames] = [seen.clone(), seen.clone()];
        turtle.set_language(language);
        turtle.on_event(move |event| events.lock().unwrap().events.push(event.clone()));
        turtle.on_frame(move |frame| frames.lock().unwrap().frames.push(frame.to_owned()));
        engine.run(r#"(require "bambin")"#).unwrap();
        engine.run(format!("(current-input-port (open-input-string {ANSWERS:?}))")).unwrap();
        Self { bambin, engine, turtle, seen }
    }

    pub fn reset(&mut self, world: &World, seed: u64) {
        self.bambin.reset(world.clone(), seed);
        self.turtle.set_world(world.clone());
        self.turtle.set_seed(seed);
        self.take_seen();
    }

    /// Runs `program` on both routes, and returns what they agree on.
    #[track_caller]
    pub fn run(&mut self, program: &str) -> Seen {
        let describe = |error: bambin::Error| (error.code(), error.message(), error.help());
        let error = self.bambin.run(program).err();
        let is_advised = error.as_ref().is_some_and(bambin::Error::is_advised);
        let error = error.map(describe);
        let (output, actions) = (self.bambin.take_output(), self.bambin.actions());
        let expected = Seen { error, output, actions, ..self.take_seen() };

        self.turtle.limit_actions(Some(MOST_ACTIONS));
        self.engine.run("(current-output-port (open-output-string))").unwrap();
        let error = self.engine.run(program.to_owned()).err().map(|raised| {
            let error = self.turtle.take_error().unwrap_or_else(|| panic!("{program}\n{raised}"));
            assert!(raised.to_string().ends_with(&error.message()), "{program}\n{raised}");
            describe(error)
        });
        let error = error.filter(|(code, ..)| *code != "stopped");
        self.engine.run("(define written (get-output-string (current-output-port)))").unwrap();
        let (output, actions) = (self.engine.extract("written").unwrap(), self.turtle.actions());
        let mut found = Seen { error, output, actions, ..self.take_seen() };
        // The interpreter builds that world aside, and reports it as one event.
        if program.contains("bambin-init.scm") {
            found.events.clone_from(&expected.events);
        }

        // Only the interpreter reads the program's text again to improve its advice.
        if let (true, Some(found), Some(expected)) = (is_advised, &mut found.error, &expected.error)
        {
            (_, found.1, found.2) = expected.clone();
        }

        assert_eq!(found, expected, "{program}");
        assert_eq!(&self.turtle.world(), self.bambin.world(), "{program}");
        found
    }

    fn take_seen(&self) -> Seen {
        std::mem::take(&mut self.seen.lock().unwrap())
    }
}
