//! The interpreter behind the prompt, whether forms are typed or piped.

use std::io::{self, Write};

use bambin::{Builder, Context, Error, Id, Interpreter, Source, Span, Value};
use bambin_messages::message;

use super::PROMPT;
use crate::console::Console;
use crate::messages::say;
use crate::problem::{Problem, problems};
use crate::run::run_all;
use crate::seed::Seed;
use crate::{files, output, terminal};

/// The code of the error with which `(quitter)` unwinds.
const QUIT: &str = "quit";
const QUIT_WORD: &str = "quitter";

/// What someone who wants help or a way out tries first, and the word that they need.
const GUESSES: [(&[&str], &str); 2] =
    [(&["help", "?"], Id::AIDE.name()), (&["quit", "exit"], QUIT_WORD)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reply {
    Done,
    Failed,
    Quit,
}

pub(super) struct Session {
    pub(super) interpreter: Interpreter,
    console: Console,
    source_name: String,
    /// Until it has been told: once is enough.
    seed: Option<Seed>,
}

impl Session {
    pub(super) fn new(builder: Builder, console: Console, seed: Seed) -> Self {
        let help = say(message!("quit-help"));
        let quit = |_: &mut Context| Err::<(), _>(Error::custom(QUIT, ""));
        let interpreter = console.attach(builder).word(QUIT_WORD, &help, quit).build();
        terminal::stop_on_ctrl_c(interpreter.cancel_handle());
        Self { interpreter, console, source_name: say(message!("prompt-name")), seed: Some(seed) }
    }

    /// A program that fails is reported, and the prompt opens on what it has done so far.
    pub(super) fn start(&mut self, shows_world: bool, programs: &[Source]) -> Result<(), Problem> {
        self.console.expect_picture();
        if shows_world {
            self.console.show(self.interpreter.world())?;
        }
        let (result, _) = run_all(&mut self.interpreter, programs);
        self.conclude(result.map(|_| Value::Nothing))?;
        self.settle()
    }

    pub(super) fn source(&self, text: &str) -> Source {
        Source::new(&self.source_name, text)
    }

    /// Runs one form, with its limits counted afresh, and prints its value or its error.
    pub(super) fn evaluate(&mut self, form: &Span) -> Result<Reply, Problem> {
        let result = match self.meant_by(form.text()) {
            Some(meant) => self.interpreter.eval(meant),
            None => self.interpreter.eval_span(form),
        };
        self.conclude(result)
    }

    pub(super) fn print(&mut self, text: &str) -> Result<(), Problem> {
        self.console.write_all(text.as_bytes()).map_err(output::problem)
    }

    pub(super) fn prompt(&self) -> Result<(), Problem> {
        self.console.prompt(PROMPT).map_err(output::problem)
    }

    pub(super) fn flush(&mut self) -> Result<(), Problem> {
        self.console.flush().map_err(output::problem)
    }

    pub(super) fn settle(&self) -> Result<(), Problem> {
        self.console.settle(&self.interpreter)
    }

    fn meant_by(&self, form: &str) -> Option<String> {
        let word = form.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(form);
        let word = word.to_lowercase();
        let (_, meant) =
            GUESSES.iter().find(|(guesses, meant)| *meant == word || guesses.contains(&&*word))?;
        (!self.interpreter.defined_names().contains(&word)).then(|| format!("({meant})"))
    }

    fn conclude(&mut self, result: Result<Value, Error>) -> Result<Reply, Problem> {
        let mut warnings = problems(self.interpreter.take_warnings());
        warnings.extend(files::take_notices());
        if !warnings.is_empty() || !matches!(result, Ok(Value::Nothing)) {
            self.settle()?;
        }
        warnings.iter().for_each(Problem::report);
        match result {
            Ok(Value::Nothing) => Ok(Reply::Done),
            Ok(value) => self.print(&format!("{value}\n")).map(|()| Reply::Done),
            Err(error) if error.code() == QUIT => Ok(Reply::Quit),
            Err(error) if matches!(error.code(), "output-closed" | "output-failed") => {
                Err(error.into())
            }
            Err(error) if error.code() == "interrupted" => {
                writeln!(io::stderr(), "{}", say(message!("cli-interrupted"))).ok();
                Ok(Reply::Failed)
            }
            Err(error) => {
                Problem::from(error).report();
                let has_drawn = self.interpreter.has_drawn();
                if let Some(reminder) = self.seed.and_then(|seed| seed.reminder(has_drawn)) {
                    reminder.report();
                    self.seed = None;
                }
                Ok(Reply::Failed)
            }
        }
    }
}
