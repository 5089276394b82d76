//! Finds the pupils who worked on another version of an exercise than the one that marks them.

use std::collections::{BTreeMap, BTreeSet};

use bambin::{Files, Language, Source};
use bambin_messages::MAX_FILE_SIZE;
use bambin_syntax::{Piece, fold, pieces};

use super::Attempt;
use crate::attached::Attached;
use crate::course::{CourseFolder, Lesson};
use crate::names::folded;

/// The clauses that only speak to the pupil, and so change no mark.
const WORDING: [&str; 7] =
    ["format", "titre", "consigne", "indice", "depart", "mots-connus", "modele-cache"];
/// The clauses whose string holds a program, which does change marks.
const PROGRAMS: [&str; 2] = ["programme", "depart-verrouille"];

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
            Some((path, code(source.text())))
        }));
        let handed_out = lesson.for_pupils(files, None, language).ok();
        let current = handed_out.iter().chain([lesson]);
        let wanted = Vec::from_iter(current.map(|it| marking_clauses(it.source().text())));
        let mut outdated = BTreeSet::from_iter(had.iter().map(|(pupil, ..)| *pupil));
        for (pupil, text, carried) in had {
            let has_same_files = loaded
                .iter()
                .all(|(path, now)| carried.find(path).is_none_or(|(_, then)| code(then) == *now));
            if has_same_files && wanted.contains(&marking_clauses(text)) {
                outdated.remove(&pupil);
            }
        }
        outdated
    }
}

/// A text without its layout and its comments.
fn code(text: &str) -> Vec<(Piece, String)> {
    let spelt = pieces(text).filter_map(|(piece, bytes)| match piece {
        Piece::Comment => None,
        Piece::Open | Piece::Close => Some((piece, String::new())),
        Piece::Name => Some((piece, fold(&text[bytes]))),
        _ => Some((piece, text[bytes].to_owned())),
    });
    spelt.collect()
}

/// The code of each clause that decides a mark, without the wording of its goal.
fn marking_clauses(exercise: &str) -> Vec<Vec<(Piece, String)>> {
    let (mut clauses, mut depth) = (Vec::<Vec<(Piece, String)>>::new(), 0);
    for (piece, text) in code(exercise) {
        depth += i32::from(piece == Piece::Open) - i32::from(piece == Piece::Close);
        match (piece, depth, clauses.last_mut()) {
            (Piece::Open, 2, _) => clauses.push(Vec::new()),
            (Piece::Text, 2, Some(clause)) if matches!(&clause[..], [(_, name)] if PROGRAMS.contains(&&*folded(name))) =>
            {
                clause.extend(code(
                    &text[1..].strip_suffix('"').unwrap_or_default().replace("\\n", "\n"),
                ));
            }
            (Piece::Text, 2, _) => {}
            (_, 2.., Some(clause)) => clause.push((piece, text)),
            _ => {}
        }
    }
    clauses.retain(|clause| {
        clause.first().is_some_and(|(_, name)| !WORDING.contains(&&*folded(name)))
    });
    clauses.sort_by_key(|clause| clause[0].1.clone());
    clauses
}
