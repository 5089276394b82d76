//! The sandbox and a stock engine, side by side.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bambin::{Error, Event, Folder, Interpreter, Language, Limits, Outcome, Source, World};
use bambin_steel::Turtle;
use steel::steel_vm::engine::Engine;

/// What the questions of a `Routes` are answered, in order.
const ANSWERS: &str = "3\n2,5\n  une pomme \n-7\n1/2\n\ne\n";

const MOST_ACTIONS: u64 = 2000;
const MOST_TIME: Duration = Duration::from_millis(200);

/// All that can be seen of a run, but its world.
#[derive(Debug, Default, PartialEq)]
pub struct Seen {
    pub events: Vec<Event>,
    pub frames: Vec<String>,
    pub output: String,
    /// With its message, its advice and its places.
    pub error: Option<Error>,
    pub is_stopped: bool,
    pub warnings: Vec<Error>,
    pub actions: u64,
}

impl Seen {
    pub fn code(&self) -> &'static str {
        self.error.as_ref().map_or("", Error::code)
    }
}

/// Both sides keep their definitions and their chance from one program to the next.
pub struct Routes {
    pub bambin: Interpreter,
    engine: Engine,
    turtle: Turtle,
    seen: Arc<Mutex<Seen>>,
}

impl Routes {
    pub fn new(world: World, language: Language) -> Self {
        Self::with_answers(world, language, ANSWERS.to_owned())
    }

    pub fn with_answers(world: World, language: Language, answers: String) -> Self {
        let seen = Arc::new(Mutex::new(Seen::default()));
        let [events, frames] = [seen.clone(), seen.clone()];
        let bambin = Interpreter::builder()
            .world(world.clone())
            .language(language)
            .limits(Limits::default().actions(Some(MOST_ACTIONS)).time(Some(MOST_TIME)))
            .files(Anywhere)
            .file_ports(Folder::new("."))
            .input(std::io::Cursor::new(answers.clone()))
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
        turtle.limit_time(Some(MOST_TIME));
        turtle.on_event(move |event| events.lock().unwrap().events.push(event.clone()));
        turtle.on_frame(move |frame| frames.lock().unwrap().frames.push(frame.to_owned()));
        engine.run(format!("(current-input-port (open-input-string {answers:?}))")).unwrap();
        Self { bambin, engine, turtle, seen }
    }

    /// For [`script`](Self::script). The module binds the names of the objects that `world` knows.
    pub fn for_scripts(world: World, language: Language) -> Self {
        let mut routes = Self::new(world, language);
        routes
            .engine
            .run(r#"(require "bambin") (require "bambin/scenes") (require "bambin/school")"#)
            .unwrap();
        routes
    }

    pub fn set_world(&mut self, world: &World) {
        self.bambin.set_world(world.clone());
        self.turtle.set_world(world.clone());
        self.take_seen();
    }

    /// Runs `program` in the sandbox and through `Turtle::run`, and returns what they agree on.
    #[track_caller]
    pub fn run(&mut self, program: impl Into<Source>) -> Seen {
        let program = program.into();
        let expected = self.in_sandbox(&program);
        let found = self.in_engine(|engine, turtle| turtle.run(engine, &program));
        assert_eq!(found, expected, "{}", program.text());
        assert_eq!(&self.turtle.world(), self.bambin.world(), "{}", program.text());
        found
    }

    /// The same through `Engine::run`. Steel reads the script, so an error has only its code.
    #[track_caller]
    pub fn script(&mut self, program: &str) -> Seen {
        let expected = self.in_sandbox(&program.into());
        let found = self.in_engine(|engine, turtle| {
            let Err(raised) = engine.run(program.to_owned()) else { return Ok(Outcome::Finished) };
            let error = turtle.take_error().unwrap_or_else(|| panic!("{program}\n{raised}"));
            assert!(raised.to_string().ends_with(&error.message()), "{program}\n{raised}");
            if error.code() == "stopped" { Ok(Outcome::Stopped) } else { Err(error) }
        });
        let parts = |it: &Seen| {
            (
                it.code(),
                it.is_stopped,
                it.actions,
                it.output.clone(),
                it.events.clone(),
                it.frames.clone(),
            )
        };
        assert_eq!(parts(&found), parts(&expected), "{program}");
        assert_eq!(&self.turtle.world(), self.bambin.world(), "{program}");
        found
    }

    fn in_sandbox(&mut self, program: &Source) -> Seen {
        let ending = self.bambin.run(program);
        let (output, actions) = (self.bambin.take_output(), self.bambin.actions());
        let warnings = self.bambin.take_warnings();
        Seen { output, actions, warnings, ..self.ended(ending) }
    }

    fn in_engine(
        &mut self,
        run: impl FnOnce(&mut Engine, &Turtle) -> Result<Outcome, Error>,
    ) -> Seen {
        self.turtle.limit_actions(Some(MOST_ACTIONS));
        self.engine.run("(current-output-port (open-output-string))").unwrap();
        let ending = run(&mut self.engine, &self.turtle);
        let written = self.engine.run("(get-output-string (current-output-port))").unwrap();
        let output = steel::rvals::FromSteelVal::from_steelval(&written[0]).unwrap();
        let (actions, warnings) = (self.turtle.actions(), self.turtle.take_warnings());
        Seen { output, actions, warnings, ..self.ended(ending) }
    }

    fn ended(&self, ending: Result<Outcome, Error>) -> Seen {
        Seen { is_stopped: ending == Ok(Outcome::Stopped), error: ending.err(), ..self.take_seen() }
    }

    fn take_seen(&self) -> Seen {
        std::mem::take(&mut self.seen.lock().unwrap())
    }
}

/// The files that the engine reaches too.
struct Anywhere;

impl bambin::Files for Anywhere {
    fn read(&mut self, path: &str, _: usize) -> std::io::Result<Vec<u8>> {
        std::fs::read(path)
    }

    fn write(&mut self, path: &str, contents: &[u8]) -> std::io::Result<()> {
        std::fs::write(path, contents)
    }
}
