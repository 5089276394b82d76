//! `bambin run`.

use std::io::{self, BufReader};
use std::path::PathBuf;

use bambin::formats::Format;
use bambin::{Error, Interpreter, Outcome, Source, Trace, WorldReport, draw};
use bambin_messages::message;
use clap::Args;
use serde::Serialize;

use crate::console::{Console, ConsoleOptions};
use crate::exercises::typed;
use crate::failure::{Exit, Failure, Status};
use crate::files::{Content, Disk};
use crate::messages::language;
use crate::problem::{Problem, problems};
use crate::setup::{Setup, Start};
use crate::stepping::{self, Viewer};
use crate::{files, json, worlds};

#[derive(Args)]
pub struct Run {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    console: ConsoleOptions,
    #[arg(long)]
    json: bool,
    #[arg(long, alias = "pas-a-pas", conflicts_with = "json")]
    step: bool,
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[arg(long, alias = "enregistrer", value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Serialize)]
struct Answer<'a> {
    format: u32,
    outcome: &'static str,
    actions: u64,
    seed: u64,
    output: String,
    error: Option<&'a Problem>,
    diagnostics: &'a [Problem],
    world: WorldReport,
}

impl Run {
    pub fn execute(mut self) -> Exit {
        let programs = self.setup.read_programs(&self.files)?;
        self.check_destinations()?;
        let Start { mut builder, warnings: mut diagnostics, seed, is_in_exercise } =
            self.setup.start()?;
        if self.setup.world.is_some() {
            // The world and the files that it loaded are inputs too.
            self.check_destinations()?;
        }
        // An answer to an exercise may be a pupil's, so it reaches no file, as under `check`.
        if !is_in_exercise {
            builder = builder.files(Disk);
        }
        if self.step {
            // The run is shown once it is over. Until then the console only serves its questions.
            self.console.quiet = true;
            builder = builder.explain().without_frames();
        } else if self.svg.is_some() {
            builder = builder.record();
        }
        let is_listed = self.step && !stepping::has_screen();
        let console = (!self.json && !is_listed).then(|| Console::new(&self.console));
        let mut interpreter = match &console {
            Some(console) => console.attach(builder).input(console.input()).build(),
            None if is_listed => stepping::without_screen(builder).build(),
            None => builder.without_frames().input(BufReader::new(io::stdin())).build(),
        };
        if let Some(console) = &console {
            diagnostics.drain(..).for_each(|warning| warning.report());
            if console.is_animated() && self.setup.world.is_some() {
                console.show(interpreter.world())?;
            }
        }

        let start = self.save.is_some().then(|| interpreter.world().clone());
        let (result, actions) = run_all(&mut interpreter, &programs);
        // A slip that keeps the turtle from starting must not replace the world of its last run.
        if result.is_err() && (actions == 0 || start.as_ref() == Some(interpreter.world())) {
            self.save.take_if(|path| path.exists());
        }
        let shown = console.map_or(Ok(()), |console| console.settle(&interpreter));
        match result.as_ref().map_err(Error::code) {
            // The run was cut short, so its files would mislead.
            Err("output-closed") => return Err(Failure::silent(Status::Success)),
            Err("output-failed") => shown.map_err(Failure::from)?,
            _ => {}
        }
        diagnostics.extend(problems(interpreter.take_warnings()));
        diagnostics.extend(result.clone().err().map(Problem::from));
        let trace = (self.step || self.svg.is_some()).then(|| interpreter.take_trace());
        let unwritten = self.write_files(&interpreter, trace.as_ref());
        if let Some(trace) = trace.filter(|_| self.step) {
            Viewer::new(trace, result.as_ref().err()).show(programs[0].span(0..0))?;
        }
        let status = match (&result, unwritten.is_empty()) {
            (_, false) => Status::Unusable,
            (Err(_), _) => Status::Failed,
            (Ok(_), _) => Status::Success,
        };
        diagnostics.extend(files::take_notices());
        diagnostics.extend(unwritten);

        if self.json {
            let error = diagnostics.iter().find(|problem| !problem.is_warning());
            let outcome = match result {
                _ if error.is_some() => "error",
                Ok(Outcome::Stopped) => "stopped",
                _ => "finished",
            };
            let (output, world) = (interpreter.take_output(), interpreter.world().report());
            let (format, diagnostics) = (json::FORMAT, &diagnostics);
            let seed = seed.number;
            json::print(&Answer {
                format,
                outcome,
                actions,
                seed,
                output,
                error,
                diagnostics,
                world,
            })?;
        } else {
            let has_failed_in_world = result.as_ref().is_err_and(|error| {
                !matches!(error.code(), "syntax" | "unknown-word" | "interrupted")
            });
            diagnostics.extend(seed.reminder(interpreter.has_drawn()).filter(|_| result.is_err()));
            diagnostics.extend(self.missing_world().filter(|_| has_failed_in_world));
            diagnostics.iter().for_each(Problem::report);
        }
        interpreter.abandon();
        Ok(status)
    }

    /// A Guido van Robot program cannot build a world, so one that fails may only lack its own.
    fn missing_world(&self) -> Option<Problem> {
        let is_gvr = |file: &&PathBuf| Format::of(file) == Some(Format::Gvr);
        let file = self.files.first().filter(is_gvr).filter(|_| self.setup.world.is_none())?;
        let (file, world) = (typed(file), typed(&file.with_extension("wld")));
        Some(
            Error::new("no-world", message!("gvr-without-world", file, world))
                .into_warning()
                .into(),
        )
    }

    fn check_destinations(&self) -> Result<(), Problem> {
        if let Some(path) = &self.save {
            worlds::writer(path)?;
            files::check_destination(path, Content::FinalWorld)?;
        }
        match &self.svg {
            // `run --svg a.scm b.scm` must not erase a program.
            Some(path) if Format::of(path) != Some(Format::Svg) => {
                Err(Problem::new("usage", message!("picture-extension", file = &**path)))
            }
            Some(path) => Ok(files::check_destination(path, Content::Export)?),
            None => Ok(()),
        }
    }

    /// They are written after an error too: they show what led to it.
    fn write_files(&self, interpreter: &Interpreter, trace: Option<&Trace>) -> Vec<Problem> {
        let film = self.svg.as_ref().zip(trace).map(|(path, trace)| {
            let film = draw::animated_svg(trace.start(), trace.events(), language());
            Ok(files::write(path, Content::Export, film)?)
        });
        let world = self.save.as_ref().map(|path| {
            let text = worlds::writer(path)?(interpreter.world())?;
            Ok(files::write(path, Content::FinalWorld, text)?)
        });
        film.into_iter().chain(world).filter_map(Result::err).collect()
    }
}

/// Runs the programs until one fails or stops. Also gives the number of their actions.
pub fn run_all(
    interpreter: &mut Interpreter,
    programs: &[Source],
) -> (Result<Outcome, Error>, u64) {
    let mut actions = 0;
    for program in programs {
        let result = interpreter.run(program);
        actions += interpreter.actions();
        if result != Ok(Outcome::Finished) {
            return (result, actions);
        }
    }
    (Ok(Outcome::Finished), actions)
}
