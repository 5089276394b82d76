//! World files, in and out.

use std::path::Path;

use bambin::exercise::{Checker, Exercise};
use bambin::formats::{Format, WorldWriter, world_writer};
use bambin::{Interpreter, World, draw};
use bambin_messages::message;

use crate::courses;
use crate::failure::Failure;
use crate::files::{self, Disk, InputRole};
use crate::limits::LimitOptions;
use crate::messages::language;
use crate::problem::{Problem, problems};
use crate::seed::Seed;

pub struct Loaded {
    pub world: World,
    pub warnings: Vec<Problem>,
    /// The seed that served.
    pub seed: Seed,
    pub is_exercise: bool,
}

/// The world of a file, with its warnings. A script gets the seed, and may load other files.
///
/// An exercise gives the world of that seed, or else its first.
pub fn load(
    path: &Path,
    options: &LimitOptions,
    seed: Option<u64>,
) -> Result<(World, Vec<Problem>), Failure> {
    load_with_seed(path, options, seed, Seed::fixed(0)).map(|it| (it.world, it.warnings))
}

/// As [`load`], with the seed for a script if none is `given`.
pub fn load_with_seed(
    path: &Path,
    options: &LimitOptions,
    given: Option<u64>,
    otherwise: Seed,
) -> Result<Loaded, Failure> {
    courses::refuse_misplaced(path)?;
    let source = match courses::built_in_name(path) {
        Some(_) => courses::lesson(path)?.source().clone(),
        None => files::read_as(InputRole::Loaded, path, options.file_size())?,
    };
    let file = source.name();
    let refuse = |code, message| Err(Problem::new(code, message).into());
    if matches!(Format::of(path), Some(Format::Gvr | Format::Gal)) {
        return refuse("usage", message!("not-a-world", file));
    }
    let is_exercise = Exercise::is_in(&source);
    let (world, warnings, seed) = if is_exercise {
        let mut checker = Checker::with_files(&Exercise::parse(&source)?, language(), Disk);
        let seed = Seed::fixed(given.unwrap_or(1));
        (checker.world(seed.number)?, Vec::new(), seed)
    } else {
        let builder = Interpreter::builder().limits(options.limits()).files(Disk);
        let seed = given.map_or(otherwise, Seed::fixed);
        let (reading, has_made_world) = builder.seed(seed.number).read_seeded_world(&source);
        let mut warnings = problems(reading.diagnostics);
        let Some(world) = reading.value else {
            warnings.extend(seed.reminder(has_made_world));
            return Err(warnings.into());
        };
        (world, warnings, Seed { has_made_world, ..seed })
    };
    let side = world.bounds().width.max(world.bounds().height).unwrap_or(0) as usize;
    match (options.max_world_side, options.max_walls) {
        (Some(most), _) if side > most => {
            refuse("size-limit", message!("world-too-wide", file, limit = most))
        }
        (_, Some(most)) if world.wall_count() > most => {
            refuse("size-limit", message!("world-too-walled", file, limit = most))
        }
        _ => Ok(Loaded { world, warnings, seed, is_exercise }),
    }
}

/// How to write a world in the file of that name.
pub fn writer(path: &Path) -> Result<WorldWriter, Problem> {
    match Format::of(path) {
        Some(Format::Svg) => Ok(|world| Ok(draw::svg(world, language()))),
        format => format
            .and_then(world_writer)
            .ok_or_else(|| Problem::new("usage", message!("world-extension", file = path))),
    }
}
