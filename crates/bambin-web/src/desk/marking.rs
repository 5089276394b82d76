//! The side of a worker that runs the pupils' programs.

use bambin::{Error, Language};
use bambin_classroom::{Mark, Marker};

use super::binder::Binder;
use crate::setting::TextFile;

/// The marker of the last exercise, since its programs follow one another.
#[derive(Default)]
pub struct Marking(Option<((Binder, String, Language), Marker)>);

impl Marking {
    /// A built-in exercise has no solution here to rule out unfair worlds. A test shows that none
    /// of its unseen worlds is unfair.
    pub fn mark(
        &mut self,
        binder: Binder,
        name: String,
        program: &TextFile,
        language: Language,
    ) -> Result<Mark, Error> {
        let wanted = (binder, name, language);
        let marker = match self.0.take().filter(|(known, _)| *known == wanted) {
            Some((_, marker)) => marker,
            None => {
                let (binder, name, _) = &wanted;
                Marker::new(binder.checker(name, language)?, language)
                    .with_unseen_worlds(Marker::FIRST_UNSEEN, binder.solution(name).as_ref())
            }
        };
        Ok(self.0.insert((wanted, marker)).1.mark(&program.source()))
    }
}
