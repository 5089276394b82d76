//! What goes to pupils. It never holds a solution.

use bambin::{Error, Language};
use bambin_classroom::{PLAN_FILE, Sheets, Texts, is_solution};
use bambin_messages::error;

use super::binder::Binder;

/// The plan, her own exercises and the files that they load.
pub fn files(binder: &Binder, language: Language) -> Result<Texts, Error> {
    let mut files = Texts::from([(PLAN_FILE.to_owned(), binder.plan())]);
    for lesson in binder.course()?.lessons().filter(|lesson| !lesson.is_built_in()) {
        let exercise = lesson.source().name();
        let loaded =
            lesson.loaded_files(binder.files.clone(), binder.solution(exercise), language)?;
        for file in loaded.iter().map(|path| path.replace('\\', "/")).chain([exercise.to_owned()]) {
            if is_solution(&file) {
                return Err(error!("exercise", "desk-loads-solution", exercise, file));
            }
            files.extend(binder.files.get(&file).map(|text| (file, text.clone())));
        }
    }
    Ok(files)
}

pub fn sheets(binder: &Binder, language: Language) -> Result<String, Error> {
    let course = binder.course()?;
    let mut sheets = Sheets::new(&course, language);
    for lesson in course.lessons() {
        sheets.add(lesson, &mut binder.checker(lesson.source().name(), language)?)?;
    }
    Ok(sheets.to_html())
}
