//! `bambin new`.

use std::path::{Path, PathBuf};

use bambin::formats::Format;
use bambin_classroom::{Lesson, Outline, PLAN_FILE};
use bambin_messages::{Message, message};
use clap::Args;

use super::copying::{self, Copied};
use super::typed;
use crate::courses::{self, solution_paths};
use crate::failure::{Exit, Failure, Status};
use crate::messages::say;
use crate::problem::Problem;
use crate::{files, output};

const SOLUTION: &str = include_str!("../../templates/solution.scm");

#[derive(Args)]
pub struct New {
    #[arg(value_name = "NAME")]
    name: PathBuf,
    #[arg(long, alias = "depuis", value_name = "EXERCISE")]
    from: Option<PathBuf>,
}

impl New {
    pub fn execute(self) -> Exit {
        let name = self.name.components().collect::<PathBuf>();
        let (copies, done) = match &self.from {
            Some(original) if courses::is_course(original) => course(&name, original)?,
            original => exercise(name, original.as_deref())?,
        };
        copying::create_folders(&copies)?;
        let texts = Vec::from_iter(copies.iter().map(|(path, text)| (&**path, text.as_str())));
        if let Some(file) = files::create(&texts)? {
            return Err(Problem::new("file-error", message!("new-exists", file)).into());
        }
        output::print(&(say(done) + "\n"))?;
        Ok(Status::Success)
    }
}

fn exercise(mut path: PathBuf, original: Option<&Path>) -> Result<(Vec<Copied>, Message), Failure> {
    if Format::of(&path) != Some(Format::Script) {
        path.as_mut_os_string().push(".scm");
    }
    let [place, _] = solution_paths(&path);
    let mut copies = match original {
        Some(original) => copying::with_solution(&courses::lesson(original)?, &path)?,
        None => {
            let title = path.file_stem().unwrap_or_default().to_string_lossy();
            let title = title.replace('\\', r"\\").replace('"', "\\\"");
            let template = say(message!("new-template", title)) + "\n";
            vec![(path.clone(), template), (place.clone(), SOLUTION.to_owned())]
        }
    };
    let solution =
        copies.iter().map(|(file, _)| file).find(|file| solution_paths(&path).contains(file));
    let done = match solution {
        Some(solution) => message!("new-done", exercise = typed(&path), solution = typed(solution)),
        None => message!("new-unsolved", exercise = typed(&path), solution = typed(&place)),
    };
    // A new folder is a new course. With an id, it may be renamed once pupils have started.
    if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.exists()) {
        let plan = Outline { id: courses::new_id(), ..Outline::default() }.to_plan();
        let file = path.with_file_name(PLAN_FILE);
        copies.extend((file != path).then_some((file, plan)));
    }
    Ok((copies, done))
}

/// The copy is another course, with an id of its own and its folder's name as its title.
fn course(folder: &Path, original: &Path) -> Result<(Vec<Copied>, Message), Failure> {
    let course = courses::open(original)?;
    let title = folder.file_name().unwrap_or_default().to_string_lossy();
    let (id, title) = (courses::new_id(), vec![title.into_owned()]);
    let plan = Outline { id, revision: 0, title, ..course.outline(Lesson::file_name) }.to_plan();
    let mut copies = vec![(folder.join(PLAN_FILE), plan)];
    for lesson in course.lessons() {
        copies.extend(copying::with_solution(lesson, &folder.join(lesson.file_name()))?);
    }
    Ok((copying::merged(copies)?, message!("new-course-done", folder = typed(folder))))
}
