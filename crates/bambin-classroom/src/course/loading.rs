//! The files that must travel with an exercise.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::rc::Rc;

use bambin::exercise::Checker;
use bambin::{Error, Files, Language, Source};

use super::Lesson;

/// Files, and the paths that have been read from them.
struct Watched<Inner>(Inner, Rc<RefCell<BTreeSet<String>>>);

impl<Inner: Files> Files for Watched<Inner> {
    fn read(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        let bytes = self.0.read(path, limit)?;
        self.1.borrow_mut().insert(path.to_owned());
        Ok(bytes)
    }
}

impl Lesson {
    /// The paths that it loads from `files`.
    ///
    /// They are found by playing every world, so that nothing else of the teacher's is ever copied.
    pub fn loaded_files(
        &self,
        files: impl Files + 'static,
        solution: Option<Source>,
        language: Language,
    ) -> Result<BTreeSet<String>, Error> {
        let (exercise, paths) = (self.exercise()?, Rc::default());
        if !self.is_built_in {
            let files = Watched(files, Rc::clone(&paths));
            let mut checker = Checker::with_files(&exercise, language, files);
            for program in solution.into_iter().chain(["".into()]) {
                checker.check(program)?;
            }
        }
        Ok(paths.take())
    }
}
