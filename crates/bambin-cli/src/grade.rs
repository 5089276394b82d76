//! `bambin grade`.

mod collecting;
mod folder;
mod pool;
pub mod worker;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use bambin::CancelHandle;
use bambin_classroom::{Gradebook, Grading, Marker, Rows};
use bambin_messages::message;
use clap::Args;

use self::pool::Pool;
use crate::decimal::decimal;
use crate::exercises::{authors_mistake, typed};
use crate::failure::{Exit, Failure, Status};
use crate::files::{Content, Disk, Spool};
use crate::messages::{language, say};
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
        let rows = if courses::is_course(&self.course) { Rows::Pupils } else { Rows::Files };
        let grading = self.grading(rows)?;
        let pages = (rows == Rows::Pupils).then(|| self.out.join(Gradebook::PAGES));
        // What cannot be written is reported before the work starts.
        files::create_folder(&self.out)?;
        for report in rows.reports() {
            files::check_destination(&self.out.join(report), Content::Export)?;
        }
        pages.as_deref().map(files::create_folder).transpose()?;

        // The films of a large class would fill the memory, so each mark waits on the disk.
        let spool = Spool::new(&self.out)?;
        let extents = self.pool().grade(&grading.tasks(), |task, outcome| {
            spool.put(&outcome.unwrap_or_else(|loss| grading.lost(task, loss)))
        })?;
        let mark_of = |task: usize| spool.get(extents[task]);
        let book = Gradebook::new(grading, mark_of)?;

        let reports = Vec::from_iter(book.reports().iter().map(|name| self.out.join(name)));
        // From here Ctrl-C is ignored, so that it never leaves the teacher without reports.
        terminal::stop_on_ctrl_c(CancelHandle::default());
        let bytes_of = |report| book.write(report, files::checksum, mark_of);
        files::write_reports(&reports, pages.as_deref(), bytes_of)?;
        let last = say(message!("grade-report", page = typed(&self.out.join(Gradebook::INDEX))));
        output::print(&([book.summary(), vec![last]].concat().join("\n") + "\n"))?;
        Ok(Status::Success)
    }

    fn grading(&self, rows: Rows) -> Result<Grading, Failure> {
        if rows == Rows::Files && self.unseen_from.is_some() {
            let message = message!("grade-unseen-alone", file = &*self.course);
            return Err(Problem::new("usage", message).into());
        }
        let course = courses::open_for_author(&self.course)?;
        let copies = collecting::collect(self, &course, rows)?;
        let solutions = course.lessons().map(courses::solution).collect::<Result<_, _>>()?;
        let first_unseen = self.unseen_from.map_or(Marker::FIRST_UNSEEN, u64::from);
        Grading::new(course, copies, solutions, Disk, first_unseen, language())
            .map_err(authors_mistake)
    }

    fn pool(&self) -> Pool {
        let cores = || std::thread::available_parallelism().ok();
        let deadline = self.deadline.map(|seconds| match seconds {
            0.0 => Duration::MAX,
            _ => Duration::from_secs_f64(seconds),
        });
        Pool { size: self.jobs.or_else(cores).map_or(1, NonZero::get), deadline }
    }
}
