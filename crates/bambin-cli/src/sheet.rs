//! `bambin sheet`.

use std::path::PathBuf;

use bambin_classroom::Sheets;
use bambin_messages::message;
use clap::Args;

use crate::exercises::{self, authors_mistake, typed};
use crate::failure::{Exit, Status};
use crate::files::Content;
use crate::messages::{language, say};
use crate::problem::Problem;
use crate::{courses, files, output};

#[derive(Args)]
pub struct Sheet {
    #[arg(value_name = "COURSE")]
    course: PathBuf,
    #[arg(short, long, alias = "sortie", value_name = "FILE")]
    out: PathBuf,
}

impl Sheet {
    pub fn execute(self) -> Exit {
        if self.out.extension().is_none_or(|extension| extension != "html") {
            let (file, better) = (&*self.out, &*self.out.with_extension("html"));
            return Err(Problem::new("usage", message!("sheet-extension", file, better)).into());
        }
        let course = courses::open_for_author(&self.course)?;
        files::check_destination(&self.out, Content::Export)?;
        let mut sheets = Sheets::new(&course, language());
        for lesson in course.lessons() {
            let checker = exercises::checker(lesson.source());
            checker.and_then(|mut it| sheets.add(lesson, &mut it)).map_err(authors_mistake)?;
        }
        files::write(&self.out, Content::Export, sheets.to_html())?;
        let done =
            message!("sheet-done", file = typed(&self.out), count = course.lessons().count());
        output::print(&(say(done) + "\n"))?;
        Ok(Status::Success)
    }
}
