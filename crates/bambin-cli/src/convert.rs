//! `bambin convert`.

use std::path::{Path, PathBuf};

use bambin::formats::{self, Format, Reading};
use bambin::{Error, World};
use bambin_messages::{MAX_FILE_SIZE, error, message, printable};
use clap::Args;

use crate::failure::{Exit, Failure, Status};
use crate::files::{Content, InputRole};
use crate::limits::LimitOptions;
use crate::problem::{Problem, problems};
use crate::{files, output, worlds};

#[derive(Args)]
pub struct Convert {
    #[arg(value_name = "INPUT")]
    input: PathBuf,
    #[arg(value_name = "OUTPUT")]
    output: PathBuf,
    #[arg(long, alias = "graine", value_name = "N")]
    seed: Option<u64>,
}

impl Convert {
    pub fn execute(self) -> Exit {
        if self.prints() {
            let text = self.text()?;
            if text.len() > MAX_FILE_SIZE && Format::of(&self.input) != Some(Format::Gal) {
                return Err(files::too_large_to_write(&self.output).into());
            }
            output::print(&printable(&text))?;
        } else {
            files::add_input(&self.input, InputRole::Given);
            let content = match Format::of(&self.input) {
                Some(Format::Gvr | Format::Gal) => Content::Export,
                _ => Content::FinalWorld,
            };
            files::check_destination(&self.output, content)?;
            files::write(&self.output, content, self.text()?)?;
        }
        Ok(Status::Success)
    }

    fn prints(&self) -> bool {
        self.output == Path::new("-")
    }

    fn text(&self) -> Result<String, Failure> {
        match Format::of(&self.input) {
            Some(Format::Gvr) => {
                self.expect(Format::Script)?;
                accepted(formats::translate_gvr(&files::read(&self.input)?))
            }
            Some(Format::Gal) => {
                self.expect(Format::Dot)?;
                let automata = accepted(formats::read_automata(&files::read(&self.input)?))?;
                Ok(formats::write_dot(&automata))
            }
            _ => {
                let write =
                    worlds::writer(if self.prints() { Path::new("-.scm") } else { &self.output })?;
                let (mut world, warnings) =
                    worlds::load(&self.input, &LimitOptions::default(), self.seed)?;
                warnings.iter().for_each(Problem::report);
                if (Format::of(&self.input), Format::of(&self.output))
                    == (Some(Format::Karel), Some(Format::Wld))
                {
                    drop_paint(&mut world)?;
                }
                Ok(write(&world)?)
            }
        }
    }

    fn expect(&self, format: Format) -> Result<(), Problem> {
        if self.prints() || Format::of(&self.output) == Some(format) {
            return Ok(());
        }
        let (file, extension) = (&*self.input, format.extension());
        let better = &*self.output.with_extension(extension);
        Err(Problem::new("usage", message!("convert-extension", file, extension, better)))
    }
}

/// A Karel world always converts to a `.wld`, which has no paint.
fn drop_paint(world: &mut World) -> Result<(), Error> {
    if world.has_drawing() {
        Problem::from(error!("ignored", "world-paint-dropped").into_warning()).report();
    }
    let painted = Vec::from_iter(world.colours());
    Ok(painted.into_iter().try_for_each(|(at, _)| world.paint_cell(at, None))?)
}

fn accepted<T>(reading: Reading<T>) -> Result<T, Failure> {
    let diagnostics = problems(reading.diagnostics);
    let Some(value) = reading.value else { return Err(diagnostics.into()) };
    diagnostics.iter().for_each(Problem::report);
    Ok(value)
}
