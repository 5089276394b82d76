//! `bambin` and `bambin repl`.

mod assistant;
mod editor;
mod highlight;
mod history;
mod keys;
mod lines;
mod piped;
mod session;

use std::io;
use std::path::PathBuf;

use bambin::Source;
use bambin_messages::message;
use clap::Args;

use self::lines::Lines;
use self::session::Session;
use crate::console::{Console, ConsoleOptions};
use crate::failure::{Exit, Status};
use crate::files::PromptDisk;
use crate::messages::say;
use crate::problem::Problem;
use crate::setup::{Setup, Start};
use crate::{output, terminal};

const PROMPT: &str = "> ";

#[derive(Args, Default)]
pub struct Prompt {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    console: ConsoleOptions,
    #[arg(long)]
    echo: bool,
}

impl Prompt {
    pub fn execute(mut self) -> Exit {
        let mut programs = self.setup.read_programs(&self.files)?;
        let Start { builder, warnings, seed, .. } = self.setup.start()?;
        let builder = builder.files(PromptDisk);
        warnings.iter().for_each(Problem::report);
        let is_typed = terminal::is_capable(&io::stdin()) && terminal::is_capable(&io::stdout());
        if is_typed {
            output::print(&(say(message!("welcome")) + "\n"))?;
        }
        if programs.is_empty() && self.setup.world.is_none() {
            programs
                .push(Source::new("bambin", format!("({} \"bambin-init.scm\")", bambin::Id::LOAD)));
        }
        self.console.classic |= !is_typed;
        let console = Console::new(&self.console);
        let limit = self.setup.limits.file_size();
        let lines = Lines::new(console.clone(), limit);
        let builder = if is_typed {
            builder.input(console.input())
        } else {
            builder.input(lines.for_program(self.echo))
        };
        let mut session = Session::new(builder, console, seed);
        session.start(self.setup.world.is_some(), &programs)?;
        if is_typed {
            editor::interact(&mut session)?;
        } else {
            piped::interact(&mut session, &lines, self.echo, limit)?;
        }
        Ok(Status::Success)
    }
}
