//! What a class has handed in, sorted by pupil and by exercise.

mod archive;
mod collector;
mod found;
mod layout;
mod litter;
mod moodle;
mod owners;
mod pupils;
mod steps;
mod versions;

use bambin::{Error, Language, Source};
use bambin_messages::{Message, message};

pub use self::archive::{Archive, ArchivedFile};
pub use self::collector::Collector;
pub use self::litter::is_litter;
use self::versions::Versions;
use crate::names::beginning;

/// Every file that a [`Collector`] was given is in one of these lists.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Copies {
    /// What a row of the table stands for.
    pub rows: Rows,
    /// The name of each row, in alphabetical order.
    pub pupils: Vec<String>,
    /// The programs to mark, by exercise and then by pupil.
    pub attempts: Vec<Attempt>,
    /// The other files, by path.
    pub set_aside: Vec<SetAside>,
    /// What the teacher should check, such as two pupils with one name.
    pub notices: Vec<Message>,
    pub(crate) versions: Versions,
}

/// What is marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rows {
    /// Each pupil, on every exercise of a course.
    #[default]
    Pupils,
    /// Each program's file, whatever its name, on one exercise.
    Files,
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
    /// Its pupil has too many other programs for that exercise.
    TooMany,
    /// A program, an archive or a hand-in, or a part of one, that cannot be used.
    Refused(Error),
}

/// The first few of a list that may be as long as the class.
fn some_of<'a>(items: impl Iterator<Item = &'a str>) -> String {
    const MOST: usize = 10;
    let items = items.take(MOST + 1).enumerate();
    let shown =
        items.map(|(rank, item)| if rank < MOST { beginning(item, 200) } else { "…".into() });
    Vec::from_iter(shown).join(", ")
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
            Self::TooMany => "too-many",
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
