//! What a class has handed in, sorted by pupil and by exercise.

mod archive;
mod collector;
mod litter;
mod moodle;
mod owners;

use std::collections::HashMap;

use bambin::{Error, Language, Source};
use bambin_messages::{Message, message};

pub use self::archive::{Archive, ArchivedFile};
pub use self::collector::Collector;
pub use self::litter::is_litter;

/// Every file that a [`Collector`] was given is in one of these lists.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Copies {
    /// The pupils' names, each once, in alphabetical order.
    pub pupils: Vec<String>,
    /// The programs to mark, by exercise and then by pupil.
    pub attempts: Vec<Attempt>,
    /// The other files, by path.
    pub set_aside: Vec<SetAside>,
    /// What the teacher should check, such as two pupils with one name.
    pub notices: Vec<Message>,
}

/// One program for one exercise.
#[derive(Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// The rank of its pupil in [`Copies::pupils`].
    pub pupil: usize,
    /// The rank of its exercise in the course.
    pub exercise: usize,
    /// The path of its file, through the inner archive if there is one.
    pub file: String,
    /// The program, named after its exercise, or why the file holds none.
    pub program: Result<Source, Error>,
}

/// A file that is not marked.
#[derive(Debug)]
#[non_exhaustive]
pub struct SetAside {
    /// The rank of its pupil in [`Copies::pupils`], if anything tells whose it is.
    pub pupil: Option<usize>,
    /// Its path.
    pub file: String,
    /// Its path without the part that names the pupil.
    pub name: String,
    /// Why.
    pub reason: Reason,
}

/// Why a file is not marked.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// A system or an editor left it behind.
    Litter,
    /// Its name is not that of a program.
    Extension,
    /// Its name is not that of an exercise of the course.
    Name,
    /// It is the exercise itself.
    Exercise,
    /// It is a link, which could lead to the teacher's own files.
    Link,
    /// Its path climbs out of the archive.
    Path,
    /// It is an archive in an inner archive.
    Nested,
    /// It is damaged, encrypted or closed to us.
    Unreadable,
    /// Nothing tells whose it is.
    NoPupil,
    /// An archive or a hand-in, or a part of one, that cannot be used.
    Refused(Error),
}

impl Copies {
    /// One attempt for each program, since many pupils write the same, and each attempt's rank there.
    pub fn distinct(&self) -> (Vec<&Attempt>, Vec<usize>) {
        let (mut distinct, mut seen, mut ranks) = (Vec::new(), HashMap::new(), Vec::new());
        for attempt in &self.attempts {
            // A program is named after its exercise.
            let rank = match &attempt.program {
                Ok(program) => {
                    *seen.entry((program.name(), program.text())).or_insert(distinct.len())
                }
                Err(_) => distinct.len(),
            };
            distinct.extend((rank == distinct.len()).then_some(attempt));
            ranks.push(rank);
        }
        (distinct, ranks)
    }
}

impl Reason {
    /// Its name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Litter => "litter",
            Self::Extension => "extension",
            Self::Name => "name",
            Self::Exercise => "exercise",
            Self::Link => "link",
            Self::Path => "path",
            Self::Nested => "nested",
            Self::Unreadable => "unreadable",
            Self::NoPupil => "no-pupil",
            Self::Refused(error) => error.code(),
        }
    }

    /// What to write after the file's name.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Refused(error) => error.clone().in_language(language).message(),
            _ => message!("grade-ignored-because", reason = self.code()).text(language),
        }
    }
}
