//! `bambin handout`.

use std::path::{Component, Path, PathBuf};

use bambin_classroom::{Course, CourseFolder, Lesson, Outline, PLAN_FILE, scorm};
use bambin_messages::{Message, message};
use clap::Args;

use super::copying::{self, Copied};
use super::{authors_mistake, leftovers, typed};
use crate::courses;
use crate::failure::{Exit, Failure, Status};
use crate::files::{Content, Disk, InputRole, Output};
use crate::messages::{language, say};
use crate::problem::Problem;
use crate::{files, output};

/// In bytes. The page is far smaller.
const LARGEST_PAGE: usize = 64 << 20;

#[derive(Args)]
pub struct Handout {
    #[arg(value_name = "COURSE")]
    course: PathBuf,
    #[arg(short, long, alias = "sortie", value_name = "DIR")]
    out: PathBuf,
    #[arg(long, value_name = "PAGE")]
    scorm: Option<PathBuf>,
}

impl Handout {
    pub fn execute(self) -> Exit {
        let course = courses::open_for_author(&self.course)?;
        // A teacher who edits her files by hand does not count her revisions.
        let revision = course.revision().max(files::last_change(courses::folder_of(&self.course)));
        let done = match &self.scorm {
            Some(page) => self.write_package(&course, revision, page)?,
            None => self.write_folder(&course, revision)?,
        };
        output::print(&(say(done) + "\n"))?;
        Ok(Status::Success)
    }

    fn write_folder(&self, course: &Course, revision: u64) -> Result<Message, Failure> {
        let copies = for_pupils(course, revision, &self.out)?;
        self.refuse_rollback(course, revision)?;
        leftovers::refuse(&self.out, course, &copies)?;
        copying::create_folders(&copies)?;
        let outputs =
            copies.iter().map(|(path, text)| Output::new(path, Content::Export, text.as_bytes()));
        files::write_together(&Vec::from_iter(outputs))?;
        Ok(message!("handout-done", folder = typed(&self.out), count = course.lessons().count()))
    }

    fn write_package(
        &self,
        course: &Course,
        revision: u64,
        page: &Path,
    ) -> Result<Message, Failure> {
        if self.out.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("zip")) {
            let (file, better) = (&*self.out, &*self.out.with_extension("zip"));
            return Err(Problem::new("usage", message!("handout-extension", file, better)).into());
        }
        let copies = for_pupils(course, revision, Path::new(""))?;
        let files = copies.into_iter().map(|(path, text)| (with_slashes(&path), text)).collect();
        let folder = CourseFolder { title: course.name().to_owned(), files };
        let bytes = files::read_bytes(page, InputRole::Given, LARGEST_PAGE)
            .map_err(|cause| files::failed_to_read(page, &cause))?;
        let package = scorm::package(&page.to_string_lossy(), &bytes, &folder);
        files::write(&self.out, Content::Export, package.map_err(Problem::from)?)?;
        Ok(message!("handout-packed", file = typed(&self.out), count = course.lessons().count()))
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

/// What the pupils' plan calls an exercise.
fn name(lesson: &Lesson) -> String {
    match lesson.is_built_in() {
        true => lesson.source().name().to_owned(),
        false => lesson.file_name(),
    }
}

/// The plan, the exercises and the files that they load, each with its path in `folder`.
fn for_pupils(course: &Course, revision: u64, folder: &Path) -> Result<Vec<Copied>, Failure> {
    let mut copies = Vec::new();
    for lesson in course.lessons().filter(|lesson| !lesson.is_built_in()) {
        let copy = lesson.for_pupils(Disk, courses::solution(lesson)?.as_ref(), language());
        copies.extend(copying::without_solution(
            &copy.map_err(authors_mistake)?,
            &folder.join(name(lesson)),
        )?);
    }
    copies.push((folder.join(PLAN_FILE), Outline { revision, ..course.outline(name) }.to_plan()));
    Ok(copying::merged(copies)?)
}

/// A path as the page writes it, on any system.
fn with_slashes(path: &Path) -> String {
    let parts = path.components().filter(|part| *part != Component::CurDir);
    Vec::from_iter(parts.map(|part| part.as_os_str().to_string_lossy())).join("/")
}
