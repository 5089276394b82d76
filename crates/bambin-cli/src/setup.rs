//! What `run` and the prompt start from.

use std::path::PathBuf;

use bambin::exercise::Exercise;
use bambin::formats::{Format, translate_gvr};
use bambin::{Builder, Folder, Interpreter, Source};
use bambin_messages::message;
use clap::Args;

use crate::failure::Failure;
use crate::files;
use crate::limits::LimitOptions;
use crate::messages::language;
use crate::problem::Problem;
use crate::seed::Seed;
use crate::worlds::Loaded;
use crate::{courses, memory, worlds};

#[derive(Args, Default)]
pub struct Setup {
    #[arg(short, long, alias = "monde", value_name = "WORLD")]
    pub world: Option<PathBuf>,
    #[arg(long, alias = "graine", value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long = "files", alias = "fichiers", value_name = "DIR")]
    port_folder: Option<PathBuf>,
    #[command(flatten)]
    pub limits: LimitOptions,
}

/// An interpreter in the chosen world, the warnings of that world, and the seed of both.
pub struct Start {
    pub builder: Builder,
    pub warnings: Vec<Problem>,
    pub seed: Seed,
    pub is_in_exercise: bool,
}

impl Setup {
    pub fn start(&self) -> Result<Start, Failure> {
        memory::cap_above(self.limits.memory());
        let seed = self.seed.map_or_else(Seed::fresh, Seed::fixed);
        let mut builder = Interpreter::builder().language(language()).limits(self.limits.limits());
        if let Some(folder) = &self.port_folder {
            folder.read_dir().map_err(|cause| files::not_read(folder, &cause))?;
            builder = builder.file_ports(Folder::new(folder));
        }
        let Some(path) = &self.world else {
            let builder = builder.seed(seed.number);
            return Ok(Start { builder, warnings: Vec::new(), seed, is_in_exercise: false });
        };
        let Loaded { world, warnings, seed, is_exercise } =
            worlds::load_with_seed(path, &self.limits, self.seed, seed)?;
        let builder = builder.world(world).seed(seed.number);
        Ok(Start { builder, warnings, seed, is_in_exercise: is_exercise })
    }

    /// All are read before any runs, so that a wrong name does not waste a run.
    pub fn read_programs(&self, paths: &[PathBuf]) -> Result<Vec<Source>, Problem> {
        let read = |(rank, path): (usize, &PathBuf)| {
            courses::refuse_misplaced(path)?;
            let misplaced =
                || Problem::new("usage", message!("exercise-is-no-program", file = &**path));
            if courses::built_in_name(path).is_some() {
                return Err(misplaced());
            }
            let source = files::read_within(path, self.limits.file_size())?;
            refuse_other_language(&source)?;
            let file = source.name();
            match Format::of(path) {
                Some(format) if format.is_plain_world() => {
                    Err(Problem::new("usage", message!("world-is-no-program", file)))
                }
                Some(Format::Gal) => {
                    Err(Problem::new("usage", message!("automata-are-no-program", file)))
                }
                // An earlier program may have taught a word named `exercice`.
                _ if Exercise::is_in(&source)
                    && (rank == 0 || Exercise::parse(&source).is_ok()) =>
                {
                    Err(misplaced())
                }
                _ => Ok(source),
            }
        };
        paths.iter().enumerate().map(read).collect()
    }
}

/// A program is read as Scheme unless its name ends in `.gvr`. For one in another language, that
/// would give errors about its words, and hide the cause.
pub fn refuse_other_language(source: &Source) -> Result<(), Problem> {
    let (file, text) = (source.name(), source.text());
    if ["py", "rur", "java"].iter().any(|extension| source.has_extension(extension)) {
        return Err(Problem::new("usage", message!("program-in-other-language", file)));
    }
    // A text with no order at all, such as an empty one, is sound in both languages.
    let has_order = || text.lines().any(|line| line.trim_start().starts_with(char::is_alphabetic));
    if Format::of(file).is_none() && has_order() && translate_gvr(source).value.is_some() {
        return Err(Problem::new("usage", message!("gvr-misnamed", file)));
    }
    Ok(())
}
