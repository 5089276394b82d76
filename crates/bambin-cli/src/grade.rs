//! `bambin grade`.

mod folder;
mod mark;
mod page;
mod pool;
mod tables;
pub mod worker;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bambin::CancelHandle;
use bambin::exercise::Exercise;
use bambin_messages::message;
use clap::Args;

use self::folder::Ignored;
use self::mark::{Mark, Standing};
use self::pool::Pool;
use crate::decimal::decimal;
use crate::exercises::{self, authors_mistake, typed};
use crate::failure::{Exit, Status};
use crate::files::{Content, Output};
use crate::messages::say;
use crate::{files, output, terminal};

const REPORTS: [&str; 3] = ["notes.json", "notes.csv", "index.html"];

#[derive(Args)]
pub struct Grade {
    #[arg(value_name = "EXERCISE")]
    exercise: PathBuf,
    #[arg(value_name = "FOLDER")]
    folder: PathBuf,
    #[arg(short, long, alias = "sortie", value_name = "DIR")]
    out: PathBuf,
    #[arg(short, long, alias = "processus", value_name = "N")]
    jobs: Option<NonZero<usize>>,
    #[arg(long, alias = "patience", value_name = "SECONDS", value_parser = decimal)]
    deadline: Option<f64>,
}

/// All that the reports tell.
struct Class<'a> {
    exercise: &'a Exercise,
    marks: Vec<Mark>,
    ignored: Vec<Ignored>,
}

impl Class<'_> {
    fn count(&self, standing: Standing) -> usize {
        self.marks.iter().filter(|mark| mark.standing == standing).count()
    }

    fn summary(&self) -> String {
        let (programs, passed) = (self.marks.len(), self.count(Standing::Passed));
        say(message!("grade-summary", programs, passed))
    }

    fn trials(&self) -> u64 {
        *self.exercise.seeds().end()
    }
}

impl Grade {
    pub fn execute(self) -> Exit {
        let source = crate::courses::lesson(&self.exercise)?.source().clone();
        let mut checker = exercises::checker(&source).map_err(authors_mistake)?;
        // A faulty exercise is refused here, before it fails a whole class.
        for seed in checker.exercise().seeds() {
            checker.replay("", seed).map_err(authors_mistake)?;
        }
        let exercise = checker.exercise();
        let reports = REPORTS.map(|name| self.out.join(name));
        let (programs, ignored) = folder::survey(&self.folder, &self.exercise, &reports)?;
        files::create_folder(&self.out)?;
        for report in &reports {
            files::check_destination(report, Content::Export)?;
        }
        let cores = || std::thread::available_parallelism().ok();
        let pool = Pool {
            exercise: &source,
            size: self.jobs.or_else(cores).map_or(1, NonZero::get),
            deadline: self.deadline(exercise),
        };
        let class = Class { exercise, marks: pool.grade(&programs)?, ignored };
        let (table, page) = (tables::csv(&class), page::html(&class));
        let notes = tables::json(&class, &table);
        // From here Ctrl-C is ignored, so that the three files always tell of the same run.
        terminal::stop_on_ctrl_c(CancelHandle::default());
        files::write_together(&[
            Output::new(&reports[0], Content::Json, &notes),
            Output::new(&reports[1], Content::Export, &table),
            Output::new(&reports[2], Content::Export, page.as_bytes()),
        ])?;
        output::print(&conclusion(&class, &reports[2]))?;
        Ok(Status::Success)
    }

    /// Fuel gives the verdicts. This clock is for a worker that hangs, so it is very patient.
    fn deadline(&self, exercise: &Exercise) -> Duration {
        let usual =
            exercise.computing_time() * 30 + Duration::from_secs(30 + exercise.seeds().end());
        match self.deadline {
            Some(0.0) => Duration::MAX,
            chosen => chosen.map_or(usual, Duration::from_secs_f64),
        }
    }
}

fn conclusion(class: &Class<'_>, page: &Path) -> String {
    let ungraded = class.count(Standing::Ungraded);
    let ignored = class.ignored.iter().filter(|file| !file.is_litter()).count();
    let mut lines = vec![class.summary()];
    lines.extend((ungraded > 0).then(|| say(message!("grade-ungraded", count = ungraded))));
    lines.extend((ignored > 0).then(|| say(message!("grade-ignored", count = ignored))));
    lines.push(say(message!("grade-report", page = typed(page))));
    lines.join("\n") + "\n"
}
