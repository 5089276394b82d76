//! Finds the pupils who worked on another version of an exercise than the one that marks them.

use std::collections::{BTreeMap, BTreeSet};

use bambin::formats::{Format, read_world, write_script};
use bambin::{Files, Language, Source};
use bambin_messages::MAX_FILE_SIZE;
use bambin_syntax::Piece;

use super::Attempt;
use crate::attached::Attached;
use crate::clauses::{code, marking_clauses};
use crate::course::{CourseFolder, Lesson};

/// The exercises that hand-ins carry, by the path of the hand-in. Two uploads may use one path.
#[derive(Debug, Default)]
pub(crate) struct Versions(BTreeMap<String, Vec<Attached>>);

impl Versions {
    pub(crate) fn note(&mut self, path: &str, folder: &CourseFolder) {
        self.0.entry(path.to_owned()).or_default().push(Attached(folder.files.clone()));
    }

    /// The ranks of the pupils who made these attempts at `lesson`, and had only other versions of it.
    pub(crate) fn outdated<'a>(
        &self,
        lesson: &Lesson,
        attempts: impl Iterator<Item = &'a Attempt>,
        mut files: impl Files + Clone + 'static,
        language: Language,
    ) -> BTreeSet<usize> {
        let (mut had, name) = (Vec::new(), lesson.file_name());
        for attempt in attempts {
            for carried in self.0.get(&attempt.file).into_iter().flatten() {
                had.extend(carried.find(&name).map(|(_, text)| (attempt.pupil, text, carried)));
            }
        }
        if had.is_empty() {
            return BTreeSet::new();
        }
        let paths = lesson.loaded_files(files.clone(), None, language).unwrap_or_default();
        let loaded = Vec::from_iter(paths.iter().filter_map(|path| {
            let source = Source::decode(path, &files.read(path, MAX_FILE_SIZE).ok()?).ok()?;
            Some((path, content(&source)))
        }));
        let handed_out = lesson.for_pupils(files, None, language).ok();
        let current = handed_out.iter().chain([lesson]);
        let wanted = Vec::from_iter(current.map(|it| marking_clauses(it.source().text())));
        let mut outdated = BTreeSet::from_iter(had.iter().map(|(pupil, ..)| *pupil));
        for (pupil, text, carried) in had {
            let has_same_files = loaded.iter().all(|(path, now)| {
                carried.find(path).is_none_or(|(_, then)| {
                    content(&Source::new(path.as_str(), then.as_str())) == *now
                })
            });
            if has_same_files && wanted.contains(&marking_clauses(text)) {
                outdated.remove(&pupil);
            }
        }
        outdated
    }
}

/// A loaded file without its layout and its comments, which a `.wld` writes otherwise than Scheme.
fn content(file: &Source) -> Vec<(Piece, String)> {
    let world = (Format::of(file.name()) == Some(Format::Wld)).then(|| read_world(file).value);
    code(&world.flatten().map_or_else(|| file.text().to_owned(), |world| write_script(&world)))
}
