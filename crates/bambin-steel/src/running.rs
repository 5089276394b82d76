//! Running a whole Bambin program.

use bambin_messages::{Error, Source, error};
use bambin_words::Outcome;
use bambin_words::meter::STOP;
use bambin_words::runtime::reading;
use steel::steel_vm::engine::Engine;

use crate::links;
use crate::session::Session;
use crate::turtle::Turtle;
use crate::vm::{HOME, cause_of, with_home};

impl Turtle {
    /// Runs a Bambin program as the `bambin` crate would, in the engine that this turtle was
    /// registered in. A [`Source`] whose name ends in `.gvr` is Guido van Robot's.
    ///
    /// The program sees the engine's functions and variables, and later scripts see its own.
    ///
    /// ```
    /// use steel::steel_vm::{engine::Engine, register_fn::RegisterFn};
    ///
    /// let mut engine = Engine::new();
    /// let turtle = bambin_steel::register(&mut engine, Default::default());
    /// engine.register_fn("double", |n: isize| 2 * n);
    /// turtle.run(&mut engine, "(apprendre filer (repeter (double 2) (avancer)))")?;
    /// engine.run("(filer)")?;
    /// assert_eq!(turtle.world().turtle().at.x, 4);
    ///
    /// let error = turtle.run(&mut engine, "(filer)\n(filer)").unwrap_err();
    /// assert_eq!((error.code(), error.call().unwrap().line()), ("wall", 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn run(&self, engine: &mut Engine, program: impl Into<Source>) -> Result<Outcome, Error> {
        let (time, language) = self.with_stage(|stage| (stage.time, stage.language));
        let home = engine.extract_value(HOME).unwrap_or(false.into());
        let is_ours = with_home(&home, |home| {
            !home.tools.is_empty() && home.session.turtle.as_ref().is_some_and(|it| it.is(self))
        });
        if is_ours != Some(true) {
            return Err(error!("unsupported", "other-engine").in_language(language));
        }
        let session = |work: &mut dyn FnMut(&mut Session) -> Result<(), Error>| {
            with_home(&home, |home| work(&mut home.session)).expect("it is the home")
        };
        let program = program.into();
        let ending = session(&mut |session| {
            links::survey(session, engine)?;
            let runtime = session.runtime()?;
            runtime.limits = runtime.limits.time(time);
            runtime.begin_run();
            session.forms =
                session.play(|runtime| reading::read_program(runtime, &program))?.into_iter();
            Ok(())
        });
        let ending = ending.and_then(|()| match engine.run(format!("({HOME}-run)")) {
            Ok(_) => Ok(()),
            Err(error) => session(&mut |session| Err(cause_of(session, &error))),
        });
        let ending = ending.or_else(|error| session(&mut |it| Err(explained(it, error.clone()))));
        let flushed = session(&mut |session| self.end_run(session));
        // What the program defined before it failed is there all the same.
        let published =
            engine.call_function_by_name_with_args(&format!("{HOME}-publish"), Vec::new());
        let published =
            published.map(drop).or_else(|error| session(&mut |it| Err(cause_of(it, &error))));
        let ending = match ending {
            Err(error) if error.code() == STOP => Ok(Outcome::Stopped),
            other => other.map(|()| Outcome::Finished),
        };
        let ending = ending.and_then(|outcome| flushed.and(published).map(|()| outcome));
        let ending = ending.map_err(|error| error.in_language(language));
        self.with_stage(|stage| stage.last_error = ending.clone().err());
        ending
    }

    /// Leaves the runtime ready for the calls of Steel's scripts, which have no time limit.
    fn end_run(&self, session: &mut Session) -> Result<(), Error> {
        (session.forms, session.calls_out) = Default::default();
        let runtime = session.runtime()?;
        self.with_stage(|stage| stage.warnings = std::mem::take(&mut runtime.warnings));
        runtime.limits = runtime.limits.time(None);
        runtime.begin_run();
        runtime.flush()
    }
}

#[cfg(not(feature = "advice"))]
fn explained(session: &mut Session, error: Error) -> Error {
    session.runtime().map_or(error.clone(), |runtime| runtime.locate(error))
}

/// Advice reads the whole text again, and must not take the application's names for slips.
#[cfg(feature = "advice")]
fn explained(session: &mut Session, error: Error) -> Error {
    use bambin_syntax::{Piece, fold, pieces};
    use bambin_words::datum::UNASSIGNED;
    use bambin_words::runtime::{Binding, Namespace};

    let Ok(runtime) = session.runtime() else { return error };
    let (error, mut globals) = (runtime.locate(error), runtime.globals.clone());
    let text = error.span().map_or("", |span| span.source().text());
    for (_, bytes) in pieces(text).filter(|(piece, _)| *piece == Piece::Name) {
        let name = fold(&text[bytes]);
        if session.names.by_spelling.contains_key(&name) {
            let slot = globals.slot(&name, Namespace::Program);
            let link = session.links.get(&slot).and_then(Option::as_ref);
            if matches!(globals.get(slot).binding, Binding::Unbound) {
                globals.bind(slot, Binding::Value(link.map_or(UNASSIGNED, |it| it.datum.clone())));
            }
        }
    }
    let advise = |world: &_| bambin_assist::Adviser::new(&globals, world).advise(error.clone());
    session.play(|runtime| Ok(advise(&runtime.stage.world))).unwrap_or(error)
}
