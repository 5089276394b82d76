//! `bambin play`.

mod arena;
mod controls;
mod round;
mod view;

use std::io;
use std::path::{Path, PathBuf};

use bambin::formats::{self, Format, Reading};
use bambin::{Source, World};
use bambin_messages::message;
use bambin_worlds::GAMES;
use clap::Args;

use self::round::Round;
use crate::failure::{Exit, Failure, Status};
use crate::files::Disk;
use crate::messages::say;
use crate::problem::{Problem, problems};
use crate::setup::{Setup, Start};
use crate::terminal::{self, Takeover};
use crate::{files, output};

#[derive(Args)]
pub struct Play {
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, alias = "pause")]
    paused: bool,
    #[command(flatten)]
    setup: Setup,
}

impl Play {
    pub fn execute(self) -> Exit {
        let Some(path) = &self.file else { return list_games() };
        let Start { builder, warnings, seed, .. } = self.setup.start()?;
        warnings.iter().for_each(Problem::report);
        let interpreter = builder.files(Disk).without_frames().build();
        let (scene, world) = self.read(path, interpreter.world().clone())?;
        let mut game = Round::new(interpreter, scene, world, seed, self.paused);
        if let Err(error) = game.restart() {
            let reminder = game.seed.reminder(game.interpreter.has_drawn());
            let problems = [error.into()].into_iter().chain(reminder).collect();
            return Err(Failure { status: Status::Failed, problems });
        }
        if !terminal::is_capable(&io::stdout()) || !terminal::is_capable(&io::stdin()) {
            return Err(Problem::new("usage", message!("play-needs-terminal")).into());
        }

        let takeover = Takeover::begin().map_err(output::problem)?;
        let result = game.run();
        drop(takeover);
        output::print(&view::final_picture(&game))?;
        problems(game.interpreter.take_warnings()).iter().for_each(Problem::report);
        result
            .map(|()| Status::Success)
            .map_err(|problem| Failure { status: Status::Failed, problems: vec![problem] })
    }

    /// The program that sets the scene, and the world in which it starts.
    fn read(&self, path: &Path, world: World) -> Result<(Source, World), Failure> {
        let game = GAMES.iter().find(|game| path == Path::new(game.name) && !path.is_file());
        if let Some(game) = game {
            return Ok((Source::new(game.file, game.scene), world));
        }
        if Format::of(path) != Some(Format::Gal) {
            return Ok((self.setup.read_programs(&[path.to_owned()])?.remove(0), world));
        }
        let reading =
            formats::read_automata(&files::read_within(path, self.setup.limits.file_size())?);
        let Reading { value, diagnostics, .. } = reading.with_few_warnings();
        let problems = problems(diagnostics);
        let Some(automata) = value else { return Err(problems.into()) };
        problems.iter().for_each(Problem::report);
        let given = self.setup.world.is_some().then_some(world);
        Ok(("".into(), arena::arena(&automata, given)?))
    }
}

fn list_games() -> Exit {
    let games = GAMES.iter().map(|game| format!("  bambin play {:<12}{}\n", game.name, game.title));
    output::print(&format!("{}\n{}", say(message!("play-games")), games.collect::<String>()))?;
    Ok(Status::Success)
}
