//! `bambin convert`.

use std::path::{Path, PathBuf};

use bambin::formats::{self, Reading};
use bambin::internal::{Message, printable};
use clap::Args;

use crate::failure::{Ending, Failure, Status};
use crate::files::{self, Kind};
use crate::limits::LimitOptions;
use crate::problem::{Problem, problems};
use crate::terminal;
use crate::worlds::{self, Format};

#[derive(Args)]
pub struct Convert {
    #[arg(value_name = "INPUT")]
    input: PathBuf,
    #[arg(value_name = "OUTPUT")]
    output: PathBuf,
    #[arg(long, alias = "graine", value_name = "N", default_value_t)]
    seed: u64,
}

impl Convert {
    pub fn execute(self) -> Ending {
        if self.prints() {
            terminal::print(&printable(&self.text()?))?;
        } else {
            files::check_destination(&self.output, &[&self.input])?;
            files::write(&self.output, self.text()?)?;
        }
        Ok(Status::Success)
    }

    fn prints(&self) -> bool {
        self.output == Path::new("-")
    }

    fn text(&self) -> Result<String, Failure> {
        match Kind::of(&self.input) {
            Some(Kind::Gvr) => {
                self.expect(Kind::Script, "scm")?;
                accepted(formats::translate_gvr(&files::read(&self.input)?))
            }
            Some(Kind::Automata) => {
                self.expect(Kind::Graph, "dot")?;
                let automata = accepted(formats::read_automata(&files::read(&self.input)?))?;
                Ok(formats::write_dot(&automata))
            }
            _ => {
                let format = if self.prints() { Format::Script } else { Format::of(&self.output)? };
                let (world, warnings) =
                    worlds::load(&self.input, &LimitOptions::default(), self.seed)?;
                warnings.iter().for_each(Problem::report);
                Ok(format.write(&world)?)
            }
        }
    }

    fn expect(&self, kind: Kind, extension: &str) -> Result<(), Problem> {
        if self.prints() || Kind::of(&self.output) == Some(kind) {
            return Ok(());
        }
        let better = self.output.with_extension(extension);
        let message = Message::new("convert-extension").with("extension", extension);
        let message = message.with("better", &*better.to_string_lossy());
        Err(Problem::with_file("usage", message, &self.input.to_string_lossy()))
    }
}

fn accepted<T>(reading: Reading<T>) -> Result<T, Failure> {
    let diagnostics = problems(reading.diagnostics);
    let Some(value) = reading.value else { return Err(diagnostics.into()) };
    diagnostics.iter().for_each(Problem::report);
    Ok(value)
}
