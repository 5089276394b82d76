//! The `bambin` program.

mod arguments;
mod console;
mod convert;
mod failure;
mod files;
mod json;
mod limits;
mod lint;
mod memory;
mod messages;
mod play;
mod problem;
mod prompt;
mod run;
mod setup;
mod show;
mod terminal;
mod worlds;

use std::process::ExitCode;

use self::arguments::Command;
use self::failure::{Ending, Failure};

fn main() -> ExitCode {
    memory::cap_above(limits::LimitOptions::default().memory());
    let ending = arguments::parse().and_then(execute);
    ExitCode::from(ending.unwrap_or_else(Failure::report) as u8)
}

fn execute(command: Command) -> Ending {
    match command {
        Command::Repl(prompt) => prompt.execute(),
        Command::Run(run) => run.execute(),
        Command::Show(show) => show.execute(),
        Command::Lint(lint) => lint.execute(),
        Command::Convert(convert) => convert.execute(),
        Command::Play(play) => play.execute(),
        Command::Help { command } => arguments::print_help(command.as_deref()),
    }
}
