//! What goes to pupils. It never holds a solution.

use bambin::{Error, Language};
use bambin_classroom::{PLAN_FILE, Sheets, Texts};

use super::course::{TeacherCourse, checker, solution};

/// The plan, her own exercises and the files that they load.
pub fn files(course: &TeacherCourse, language: Language) -> Result<Texts, Error> {
    let mut files = Texts::from([(PLAN_FILE.to_owned(), course.plan())]);
    for lesson in course.read()?.lessons().filter(|lesson| !lesson.is_built_in()) {
        let exercise = lesson.source().name();
        let solution = solution(&course.files, exercise);
        let copy = lesson.for_pupils(course.files.clone(), solution.as_ref(), language)?;
        files.insert(exercise.to_owned(), copy.source().text().to_owned());
        for path in copy.loaded_files(course.files.clone(), solution, language)? {
            let file = path.replace('\\', "/");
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
