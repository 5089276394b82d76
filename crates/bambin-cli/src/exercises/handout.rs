//! `bambin handout`.

use std::path::PathBuf;

use bambin_classroom::{Course, Lesson, Outline, PLAN_FILE};
use bambin_messages::message;
use clap::Args;

use super::{copying, typed};
use crate::courses::{self, solution_paths};
use crate::failure::{Exit, Status};
use crate::files::{Content, Output};
use crate::messages::say;
use crate::problem::{Problem, problems};
use crate::{files, output};

#[derive(Args)]
pub struct Handout {
    #[arg(value_name = "COURSE")]
    course: PathBuf,
    #[arg(short, long, alias = "sortie", value_name = "DIR")]
    out: PathBuf,
}

impl Handout {
    pub fn execute(self) -> Exit {
        let course = courses::open(&self.course)?;
        problems(course.warnings().to_vec()).iter().for_each(Problem::report);
        let name = |lesson: &Lesson| match lesson.is_built_in() {
            true => lesson.source().name().to_owned(),
            false => format!("{}.scm", lesson.id()),
        };
        let (mut copies, mut solutions) = (Vec::new(), Vec::new());
        for lesson in course.lessons().filter(|lesson| !lesson.is_built_in()) {
            let path = self.out.join(name(lesson));
            copies.extend(copying::without_solution(lesson, &path)?);
            solutions.extend(solution_paths(&path));
        }
        // A teacher who edits her files by hand does not count her revisions.
        let revision = course.revision().max(files::last_change(courses::folder_of(&self.course)));
        self.refuse_rollback(&course, revision)?;
        let plan = Outline { revision, ..course.outline(name) }.to_plan();
        copies.push((self.out.join(PLAN_FILE), plan));
        let copies = copying::merged(copies)?;
        let would_go =
            |file: &&PathBuf| file.exists() || copies.iter().any(|(path, _)| path == *file);
        if let Some(file) = solutions.iter().find(would_go) {
            return Err(Problem::new("usage", message!("handout-solution", file = &**file)).into());
        }
        copying::create_folders(&copies)?;
        let outputs =
            copies.iter().map(|(path, text)| Output::new(path, Content::Export, text.as_bytes()));
        files::write_together(&Vec::from_iter(outputs))?;
        let done =
            message!("handout-done", folder = typed(&self.out), count = course.lessons().count());
        output::print(&(say(done) + "\n"))?;
        Ok(Status::Success)
    }

    fn refuse_rollback(&self, course: &Course, revision: u64) -> Result<(), Problem> {
        let file = self.out.join(PLAN_FILE);
        let there = files::read_apart(&file).ok().and_then(|plan| Outline::identity(&plan));
        match there {
            Some((id, newer)) if course.is_known_as(&id) && newer > revision => {
                Err(Problem::new("usage", message!("handout-older", file = &*self.out)))
            }
            _ => Ok(()),
        }
    }
}
