//! World files, in and out.

use std::path::Path;

use bambin::internal::Message;
use bambin::{Interpreter, Source, World, draw, formats};

use crate::failure::Failure;
use crate::files::{self, Disk, Kind};
use crate::limits::LimitOptions;
use crate::messages::language;
use crate::problem::{Problem, problems};

/// The world of a file, with its warnings. A script gets the seed, and may load other files.
pub fn load(
    path: &Path,
    options: &LimitOptions,
    seed: u64,
) -> Result<(World, Vec<Problem>), Failure> {
    let source = files::read_within(path, options.file_size())?;
    let refuse = |code, message| Err(Problem::with_file(code, message, source.name()).into());
    let (world, warnings) = match Kind::of(path) {
        Some(Kind::Script) => built_by(&source, options, seed)?,
        Some(Kind::Gvr | Kind::Automata) => return refuse("usage", Message::new("not-a-world")),
        _ => {
            let reading = formats::read_world(&source);
            let diagnostics = problems(reading.diagnostics);
            let Some(world) = reading.value else { return Err(diagnostics.into()) };
            (world, diagnostics)
        }
    };
    let side = world.bounds().width.max(world.bounds().height).unwrap_or(0) as usize;
    match (options.max_world_side, options.max_walls) {
        (Some(most), _) if side > most => {
            refuse("size-limit", Message::new("world-too-wide").with("limit", most))
        }
        (_, Some(most)) if world.wall_count() > most => {
            refuse("size-limit", Message::new("world-too-walled").with("limit", most))
        }
        _ => Ok((world, warnings)),
    }
}

fn built_by(
    script: &Source,
    options: &LimitOptions,
    seed: u64,
) -> Result<(World, Vec<Problem>), Failure> {
    let builder = Interpreter::builder().limits(options.limits()).seed(seed).files(Disk);
    let mut interpreter = builder.frames(|_, _| Ok(())).output(std::io::sink()).build();
    interpreter.run(script)?;
    Ok((interpreter.world().clone(), problems(interpreter.take_warnings())))
}

/// The formats in which a world is written.
#[derive(Clone, Copy)]
pub enum Format {
    Wld,
    Script,
    Picture,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, Problem> {
        // Karel's `.w` is only read.
        let is_wld = path.extension().is_some_and(|found| found.eq_ignore_ascii_case("wld"));
        match Kind::of(path) {
            Some(Kind::World) if is_wld => Ok(Self::Wld),
            Some(Kind::Script) => Ok(Self::Script),
            Some(Kind::Picture) => Ok(Self::Picture),
            _ => {
                let message = Message::new("world-extension");
                Err(Problem::with_file("usage", message, &path.to_string_lossy()))
            }
        }
    }

    pub fn write(self, world: &World) -> Result<String, Problem> {
        Ok(match self {
            Self::Wld => formats::write_wld(world)?,
            Self::Script => formats::write_script(world),
            Self::Picture => draw::svg(world, language()),
        })
    }
}
