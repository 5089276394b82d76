//! What `repondre` gives a trial to answer its questions with.

use std::cell::RefCell;
use std::rc::Rc;

use bambin_messages::{error, key};

use crate::runtime::ANY;
use crate::{Builder, Error, Language, Value};

/// With this, an author's runaway loop cannot fill the memory.
const MOST_BYTES: usize = 1 << 20;

/// Shared by the author's interpreter, which writes the answers, and the pupil's.
#[derive(Clone, Default)]
pub(super) struct Answers(Rc<RefCell<Queue>>);

#[derive(Default)]
struct Queue {
    answers: Vec<String>,
    bytes: usize,
    next: usize,
}

impl Queue {
    fn push(&mut self, value: Value) -> Result<(), Error> {
        let answer = if let Value::Text(text) = value { text } else { value.to_string() };
        self.bytes += size_of::<String>() + answer.len();
        if self.bytes > MOST_BYTES {
            return Err(error!("size-limit", "exercise-too-many-answers"));
        }
        self.answers.push(answer);
        Ok(())
    }
}

impl Answers {
    /// Lets an interpreter add answers.
    pub(super) fn add_word(&self, builder: Builder, language: Language) -> Builder {
        let (queue, help) = (self.0.clone(), key!("word-repondre").text(language));
        builder.command("repondre", help, 1..=ANY, move |_, values| {
            values.into_iter().try_for_each(|value| queue.borrow_mut().push(value))
        })
    }

    /// Lets an interpreter's `demander` take them.
    pub(super) fn serve(&self, builder: Builder) -> Builder {
        let queue = self.0.clone();
        builder.answers(move |_| {
            let mut queue = queue.borrow_mut();
            queue.next += 1;
            queue.answers.get(queue.next - 1).cloned()
        })
    }

    pub(super) fn all(&self) -> Vec<String> {
        self.0.borrow().answers.clone()
    }

    pub(super) fn clear(&self) {
        self.0.take();
    }

    /// The next question gets the first answer again.
    pub(super) fn rewind(&self) {
        self.0.borrow_mut().next = 0;
    }

    /// Nobody types in an exercise, so running out of answers is worded otherwise.
    pub(super) fn shortage(&self) -> Error {
        error!("no-input", "rule-too-many-questions", answers = self.0.borrow().answers.len())
    }
}
