//! What goes to pupils. It never holds a solution.

use bambin::{Error, Language};
use bambin_classroom::{Lesson, PLAN_FILE, Sheets, Texts, is_solution};
use bambin_messages::error;

use super::course::{TeacherCourse, checker, solution};

/// The plan, her own exercises and the files that they load.
pub fn files(course: &TeacherCourse, language: Language) -> Result<Texts, Error> {
    let mut files = Texts::from([(PLAN_FILE.to_owned(), course.plan())]);
    let solution = |lesson: &Lesson| Ok(solution(&course.files, lesson.source().name()));
    for lesson in course.read()?.for_pupils::<Error>(course.files.clone(), solution, language)? {
        let exercise = lesson.source().name();
        files.insert(exercise.to_owned(), lesson.source().text().to_owned());
        let loaded = lesson.loaded_files(course.files.clone(), solution(&lesson)?, language)?;
        for file in loaded.iter().map(|path| path.replace('\\', "/")) {
            if is_solution(&file) {
                return Err(error!("exercise", "desk-loads-solution", exercise, file));
            }
            files.extend(course.files.get(&file).map(|text| (file, text.clone())));
        }
    }
    Ok(files)
}

pub fn sheets(course: &TeacherCourse, language: Language) -> Result<String, Error> {
    let read = course.read()?;
    let mut sheets = Sheets::new(&read, language);
    for lesson in read.lessons() {
        sheets.add(lesson, &mut checker(&course.files, lesson.source().name(), language)?)?;
    }
    Ok(sheets.to_html())
}
