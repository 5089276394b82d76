//! From the files that the teacher opens to a course.

use bambin::exercise::Exercise;
use bambin::exercise::is_solution;
use bambin::formats::Format;
use bambin::{Error, Language, Source};
use bambin_classroom::{HandIn, Needs, PLAN_FILE, Texts, is_litter, solution_names};
use bambin_messages::{MAX_FILE_SIZE, error};
use serde::Serialize;

use super::course::{TeacherCourse, exercises_in, read_folder};
use super::upload::Upload;
use crate::fault::{Fault, fault};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OpenedCourse {
    course: TeacherCourse,
    /// Whether it is another course, and not the same with more files.
    is_new: bool,
    /// The files of the course that now have another text.
    replaced: Vec<String>,
    warnings: Vec<Fault>,
}

/// What was opened, from inside the folders that hold all of it.
struct Folder {
    /// That of the innermost folder, or else of the archive. Loose files have none.
    name: Option<String>,
    /// A file that is of no use to a course has no text.
    files: Vec<(String, Option<Result<Source, Error>>)>,
}

impl Folder {
    fn of(upload: &Upload) -> Result<Self, Error> {
        let mut folder = Self { name: None, files: Vec::new() };
        if let Some((name, archive)) = upload.archive()? {
            folder.name = name.rsplit_once('.').map(|(stem, _)| stem.to_owned());
            for file in archive.files().filter(|file| file.fault().is_none()) {
                folder.add(&file.path, || file.read(MAX_FILE_SIZE).ok());
            }
        } else {
            upload
                .files()
                .iter()
                .for_each(|(path, bytes)| folder.add(path, || Some(bytes.clone())));
        }
        while let Some(top) = folder.only_folder() {
            folder.files.iter_mut().for_each(|(path, _)| drop(path.drain(..=top.len())));
            folder.name = Some(top);
        }
        Ok(folder)
    }

    fn add(&mut self, path: &str, read: impl Fn() -> Option<Vec<u8>>) {
        if !is_litter(path, &read) {
            let text = Format::of(path).map(|_| {
                let bytes = read().ok_or_else(|| error!("archive", "desk-unreadable", file = path));
                Source::decode(path, &bytes?)
            });
            self.files.push((path.to_owned(), text));
        }
    }

    fn only_folder(&self) -> Option<String> {
        let mut tops = self.files.iter().map(|(path, _)| path.split_once('/').map(|(top, _)| top));
        let first = tops.next()??;
        tops.all(|top| top == Some(first)).then(|| first.to_owned())
    }
}

fn is_plan(name: &str) -> bool {
    name.eq_ignore_ascii_case(PLAN_FILE)
}

/// An archive that cannot be read is not taken for a course: grading will say what is wrong.
pub fn holds_course(upload: &Upload) -> bool {
    let Ok(Folder { name: folder, files }) = Folder::of(upload) else { return false };
    let is_teachers = |(name, text): &(String, Option<Result<Source, Error>>)| {
        let is_program = matches!(Format::of(name), Some(Format::Script | Format::Gvr));
        let is_loose_helper = folder.is_none() && (is_solution(name) || !is_program);
        let Some(Ok(source)) = text else { return false };
        !name.contains('/') && (is_plan(name) || is_loose_helper || Exercise::is_in(source))
    };
    files.iter().any(is_teachers) && !files.iter().any(|(name, _)| HandIn::is_named(name))
}

/// Removes the files of inner folders that nothing uses: the work of pupils may lie there.
fn drop_strays(course: &mut TeacherCourse) -> Vec<String> {
    let listed =
        course.names().flat_map(|name| solution_names(name).into_iter().chain([name.clone()]));
    let listed = Vec::from_iter(listed);
    let is_ours = |name: &String| !name.contains('/') || listed.contains(name);
    let texts = course.files.iter().filter(|(name, _)| is_ours(name)).map(|(_, text)| &**text);
    let used = Needs::of(texts, &course.files).used;
    let (kept, strays): (Texts, Texts) = std::mem::take(&mut course.files)
        .into_iter()
        .partition(|(name, _)| is_ours(name) || used.contains_key(name));
    course.files = kept;
    strays.into_keys().collect()
}

pub fn open(
    upload: &Upload,
    mut course: TeacherCourse,
    language: Language,
) -> Result<OpenedCourse, Error> {
    let Folder { name: title, files: found } = Folder::of(upload)?;
    let (mut files, mut others) = (Texts::new(), Vec::new());
    for (name, text) in found {
        match text {
            Some(Err(_)) if name.contains('/') => others.push(name),
            Some(source) => drop(files.insert(name, source?.text().to_owned())),
            None => others.push(name),
        }
    }
    let has_plan = files.keys().any(|name| is_plan(name));
    let is_new = has_plan || title.is_some();
    let exercises = if has_plan { Vec::new() } else { exercises_in(&files)? };
    if files.is_empty() || (is_new && !has_plan && exercises.is_empty()) {
        return Err(error!("course", "desk-no-course", file = upload.name()));
    }
    let (mut warnings, mut replaced) = (Vec::new(), Vec::new());
    if is_new {
        let read = read_folder(&title.unwrap_or_else(|| course.stem()), &files)?;
        files.retain(|name, _| !is_plan(name));
        course = TeacherCourse::of(&read, files);
        others.extend(drop_strays(&mut course));
    } else {
        exercises.iter().for_each(|lesson| course.list(lesson.source().name()));
        for (name, text) in files {
            if course.files.insert(name.clone(), text.clone()).is_some_and(|old| old != text) {
                replaced.push(name);
            }
        }
    }
    if let Some(file) = others.first() {
        let warning = error!("course", "desk-left-aside", count = others.len(), file = &**file);
        warnings.push(fault(&warning.into_warning(), language));
    }
    Ok(OpenedCourse { course, is_new, replaced, warnings })
}
