//! Which files a text loads.
//!
//! A name that is written out is read from the text, with nothing run. An exercise that computes
//! a name is played in each of its worlds. Any other text that does may load any file.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};

use bambin::exercise::{Checker, Exercise};
use bambin::{Error, Files, Id, Language, Source};
use bambin_messages::MAX_FILE_SIZE;
use bambin_syntax::{Piece, pieces};
use serde::Serialize;

use crate::attached::{Attached, Texts};
use crate::names::bare_name;

const LOADERS: [Id; 3] = [Id::LOAD, Id::CHARGER_MONDE, Id::CHARGER_AUTOMATES];

/// It is never missing, since the interpreter has one built in.
const INIT_FILE: &str = "bambin-init.scm";

/// Files that load one another through `..` have ever longer paths, and stop here.
const MOST_FILES: usize = 10_000;

/// What a text loads, itself or through other files.
#[derive(Default)]
pub(crate) struct Loads {
    /// The paths that lead to a file.
    pub(crate) found: BTreeSet<String>,
    /// The written names that lead to none.
    missing: BTreeSet<String>,
    /// Whether a computed name is still unknown.
    is_incomplete: bool,
    /// Why an exercise could not be played.
    pub(crate) fault: Option<Error>,
}

const NOT_POISONED: &str = "no holder of the paths panics";

/// Files, and the paths that have been read from them.
struct Watched<Inner> {
    files: Inner,
    paths: Arc<Mutex<BTreeSet<String>>>,
}

impl<Inner: Files> Files for Watched<Inner> {
    fn read(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        let bytes = self.files.read(path, limit)?;
        self.paths.lock().expect(NOT_POISONED).insert(path.to_owned());
        Ok(bytes)
    }
}

impl Loads {
    /// An exercise's `solution` reaches the goals that the empty program does not.
    pub(crate) fn of(
        source: &Source,
        solution: Option<Source>,
        mut files: impl Files + 'static,
    ) -> Self {
        let mut loads = Self::default();
        let mut pending = vec![source.clone()];
        while let Some(source) = pending.pop().filter(|_| loads.found.len() < MOST_FILES) {
            pending.extend(loads.follow_names(&source, &mut files));
        }
        if (loads.is_incomplete || !loads.missing.is_empty()) && Exercise::is_in(source) {
            let paths = Arc::default();
            loads.fault =
                play(source, solution, Watched { files, paths: Arc::clone(&paths) }).err();
            loads.is_incomplete &= loads.fault.is_some();
            loads.found.append(&mut paths.lock().expect(NOT_POISONED));
        }
        loads
    }

    /// Gives the files that had not been found yet.
    fn follow_names(&mut self, source: &Source, files: &mut dyn Files) -> Vec<Source> {
        let folder = Path::new(source.name()).parent().unwrap_or(Path::new(""));
        let mut new = Vec::new();
        for name in loaded_names(source.text()) {
            let Some(name) = name else {
                self.is_incomplete = true;
                continue;
            };
            // The places where `load` looks, in its order.
            let mut paths = [name.clone(), format!("{name}.scm")]
                .into_iter()
                .flat_map(|name| [folder.join(&name).to_string_lossy().into_owned(), name]);
            match paths.find_map(|path| Some((files.read(&path, MAX_FILE_SIZE).ok()?, path))) {
                Some((bytes, path)) if self.found.insert(path.clone()) => {
                    new.extend(Source::decode(path, &bytes));
                }
                None if bare_name(&name) != INIT_FILE => _ = self.missing.insert(name),
                _ => {}
            }
        }
        new
    }
}

fn play(
    source: &Source,
    solution: Option<Source>,
    files: impl Files + 'static,
) -> Result<(), Error> {
    let mut checker = Checker::with_files(&Exercise::parse(source)?, Language::default(), files);
    solution.into_iter().chain(["".into()]).try_for_each(|it| checker.check(it).map(drop))
}

/// For each word that loads, the name that follows it, or `None` if that is computed.
fn loaded_names(text: &str) -> BTreeSet<Option<String>> {
    let code = pieces(text).filter(|(piece, _)| *piece != Piece::Comment);
    let (mut names, mut previous) = (BTreeSet::new(), ["", ""]);
    for (piece, bytes) in code {
        let token = &text[bytes];
        if LOADERS.iter().any(|loader| previous[1].eq_ignore_ascii_case(loader.name())) {
            let is_written = piece == Piece::Text && ["(", "["].contains(&previous[0]);
            names.insert(is_written.then(|| token.trim_matches('"').replace(r"\\", r"\")));
        }
        previous = [previous[1], token];
    }
    names
}

/// Those of some files that some texts load, and those that they lack.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Needs {
    /// The files that are loaded.
    pub used: Texts,
    /// The names, without their folders, that lead to no file.
    pub missing: BTreeSet<String>,
}

impl Needs {
    /// What `texts` need of `files`. It runs no program.
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>, files: &Texts) -> Self {
        let (mut needs, files) = (Self::default(), Attached(files.clone()));
        for text in texts {
            let loads = Loads::of(&Source::new("", text), None, files.clone());
            let used = match loads.is_incomplete {
                true => Vec::from_iter(&files.0),
                false => loads.found.iter().filter_map(|path| files.find(path)).collect(),
            };
            needs.used.extend(used.into_iter().map(|(name, text)| (name.clone(), text.clone())));
            needs.missing.extend(loads.missing.iter().map(|name| bare_name(name).to_owned()));
        }
        needs
    }
}
