//! What goes to pupils. It never holds a solution.

use bambin::{Error, Language};
use bambin_classroom::{Lesson, PLAN_FILE, Sheets, Texts, is_solution};
use bambin_messages::error;

use super::course::{TeacherCourse, checker, solution};

/// The plan, her own exercises and the files that they load.
pub fn files(course: &TeacherCourse, language: Language) -> Result<Texts, Error> {
    let mut files = Texts::from([(PLAN_FILE.to_owned(), course.plan())]);
    let mut copies = Vec::new();
    for lesson in course.read()?.lessons().filter(|lesson| !lesson.is_built_in()) {
        let solution = solution(&course.files, lesson.source().name());
        let copy = lesson.for_pupils(course.files.clone(), solution.as_ref(), language)?;
        copies.push((lesson.source().clone(), copy.source().clone()));
    }
    for (_, copy) in &copies {
        let (exercise, lesson) = (copy.name(), Lesson::new(copy.clone()));
        let solution = solution(&course.files, exercise);
        lesson.refuse_words_of_models(course.files.clone(), &copies, language)?;
        files.insert(exercise.to_owned(), lesson.source().text().to_owned());
        let loaded = lesson.loaded_files(course.files.clone(), solution, language)?;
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
