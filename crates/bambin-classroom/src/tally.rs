//! The marks of some programs on one exercise, one row a file, and their reports.

mod index;
mod tables;

use bambin::Language;
use bambin::exercise::Exercise;
use bambin_messages::{Message, message};

use crate::copies::Reason;
use crate::mark::{Mark, Standing};

/// All that the reports on one exercise tell.
pub struct Tally<'a> {
    /// The exercise.
    pub exercise: &'a Exercise,
    /// Each program's file, with its mark.
    pub marks: Vec<(String, Mark)>,
    /// Each other file, with why it has none.
    pub ignored: Vec<(String, Reason)>,
    /// The language of the reports.
    pub language: Language,
}

impl Tally<'_> {
    /// A few lines: how many programs passed, and what the teacher should look at.
    pub fn summary(&self) -> Vec<String> {
        let (ungraded, ignored) = (self.count(Standing::Ungraded), self.worth_a_look().count());
        let mut lines = vec![self.headline()];
        lines
            .extend((ungraded > 0).then(|| self.say(message!("grade-ungraded", count = ungraded))));
        lines.extend((ignored > 0).then(|| self.say(message!("grade-ignored", count = ignored))));
        lines
    }

    fn headline(&self) -> String {
        let (programs, passed) = (self.marks.len(), self.count(Standing::Passed));
        self.say(message!("grade-summary", programs, passed))
    }

    fn count(&self, standing: Standing) -> usize {
        self.marks.iter().filter(|(_, mark)| mark.standing == standing).count()
    }

    fn worth_a_look(&self) -> impl Iterator<Item = &(String, Reason)> {
        self.ignored.iter().filter(|(_, reason)| *reason != Reason::Litter)
    }

    fn trials(&self) -> u64 {
        *self.exercise.seeds().end()
    }

    fn say(&self, message: impl Into<Message>) -> String {
        message.into().text(self.language)
    }

    fn result(&self, mark: &Mark) -> String {
        self.say(match mark.standing {
            Standing::Passed => message!("result-passed"),
            Standing::Failed if mark.trials_passed > 0 => message!("result-partial"),
            Standing::Failed => message!("result-failed"),
            Standing::Ungraded => message!("result-ungraded"),
        })
    }
}
