//! `bambin grade`.

mod class;
mod folder;
mod pool;
mod single;
pub mod worker;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bambin::exercise::Exercise;
use bambin::{CancelHandle, Source};
use bambin_classroom::Marker;
use bambin_messages::message;
use clap::Args;

use self::pool::Pool;
use crate::decimal::decimal;
use crate::exercises::{self, authors_mistake, typed};
use crate::failure::{Exit, Failure, Status};
use crate::files::Content;
use crate::messages::say;
use crate::problem::Problem;
use crate::{courses, files, output, terminal};

#[derive(Args)]
pub struct Grade {
    #[arg(value_name = "COURSE")]
    course: PathBuf,
    #[arg(value_name = "COPIES")]
    copies: PathBuf,
    #[arg(short, long, alias = "sortie", value_name = "DIR")]
    out: PathBuf,
    #[arg(long, alias = "inedits-depuis", alias = "inédits-depuis", value_name = "N")]
    unseen_from: Option<u32>,
    #[arg(short, long, alias = "processus", value_name = "N")]
    jobs: Option<NonZero<usize>>,
    #[arg(long, alias = "patience", value_name = "SECONDS", value_parser = decimal)]
    deadline: Option<f64>,
}

impl Grade {
    pub fn execute(self) -> Exit {
        let mut lines = match (courses::is_course(&self.course), self.unseen_from) {
            (true, first) => class::grade(&self, first.map_or(Marker::FIRST_UNSEEN, u64::from))?,
            (false, None) => single::grade(&self)?,
            (false, Some(_)) => {
                let message = message!("grade-unseen-alone", file = &*self.course);
                return Err(Problem::new("usage", message).into());
            }
        };
        lines.push(say(message!("grade-report", page = typed(&self.out.join("index.html")))));
        output::print(&(lines.join("\n") + "\n"))?;
        Ok(Status::Success)
    }

    fn pool(&self) -> Pool {
        let cores = || std::thread::available_parallelism().ok();
        Pool { size: self.jobs.or_else(cores).map_or(1, NonZero::get) }
    }

    fn deadline(&self, exercise: &Exercise) -> Duration {
        match self.deadline {
            Some(0.0) => Duration::MAX,
            chosen => chosen.map_or(Marker::deadline(exercise), Duration::from_secs_f64),
        }
    }
}

fn sound_exercise(source: &Source) -> Result<Exercise, Failure> {
    let mut checker = exercises::checker(source).map_err(authors_mistake)?;
    Marker::rehearse(&mut checker).map_err(authors_mistake)?;
    Ok(checker.exercise().clone())
}

/// Reports a folder that cannot be written before the work starts.
fn prepare(folder: &Path, reports: &[PathBuf]) -> Result<(), Problem> {
    files::create_folder(folder)?;
    Ok(reports.iter().try_for_each(|report| files::check_destination(report, Content::Export))?)
}

/// From here Ctrl-C is ignored, so that the reports always tell of the same run.
fn ignore_ctrl_c() {
    terminal::stop_on_ctrl_c(CancelHandle::default());
}
