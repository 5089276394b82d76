//! `bambin show`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use bambin::draw::{self, Screen};
use bambin::{World, WorldReport};
use bambin_messages::printable;
use clap::Args;
use serde::Serialize;

use crate::failure::{Exit, Status};
use crate::limits::LimitOptions;
use crate::messages::language;
use crate::problem::Problem;
use crate::{files, json, output, terminal, worlds};

/// A still picture may scroll, so it need not fit the window's height.
const MOST_ROWS: usize = 102;

#[derive(Args)]
pub struct Show {
    #[arg(value_name = "WORLD")]
    file: PathBuf,
    #[arg(long, alias = "decrire", alias = "décrire")]
    describe: bool,
    #[arg(long, alias = "classique")]
    classic: bool,
    #[arg(long, alias = "graine", value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    format: u32,
    world: WorldReport,
    diagnostics: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

impl Show {
    pub fn execute(self) -> Exit {
        let (world, mut diagnostics) =
            worlds::load(&self.file, &LimitOptions::default(), self.seed)?;
        diagnostics.extend(files::take_notices());
        let description = self.describe.then(|| draw::describe(&world, language()));
        if self.json {
            let world = world.report();
            json::print(&Answer { format: json::FORMAT, world, diagnostics, description })?;
        } else {
            diagnostics.iter().for_each(Problem::report);
            output::print(&match description {
                Some(description) => printable(&description).into_owned(),
                None => self.picture(&world),
            })?;
        }
        Ok(Status::Success)
    }

    fn picture(&self, world: &World) -> String {
        if self.classic || !io::stdout().is_terminal() {
            return draw::frame(world);
        }
        let width = terminal::size().0.saturating_sub(1);
        Screen::new(terminal::ink()).lines(world, width, MOST_ROWS).join("\n") + "\n"
    }
}
