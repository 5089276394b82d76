//! Exercises: read one, check a program against it, and replay a trial.
//!
//! The author's code and the pupil's run in two interpreters, and only a world passes between
//! them. Wherever a function here returns `Err`, the mistake is the author's, unless the check was
//! [cut short](Checker::within). A pupil's fault is part of the [`Report`].
//!
//! ```
//! use bambin::Language;
//! use bambin::exercise::{Checker, Exercise};
//!
//! let exercise = Exercise::parse(
//!     r#"(exercice (format 1) (titre "Au bout") (essais 5)
//!          (preparer (set! limite-x (+ 3 (hasard 9))) (creer-monde))
//!          (but "La tortue est au bout" (pas (peut-avancer?))))"#,
//! )?;
//! let mut checker = Checker::new(&exercise, Language::French);
//! assert!(checker.check("(tant-que (peut-avancer?) (avancer))")?.passed);
//! assert!(!checker.check("(avancer)")?.passed);
//! # Ok::<(), bambin::Error>(())
//! ```

mod answers;
mod author;
mod calls;
mod checker;
mod clause;
mod differences;
mod ending;
mod ending_on_sheet;
mod expectation;
mod guess;
mod handout;
mod ink;
mod line;
mod lock;
mod names;
mod parse;
mod prediction;
mod pupil;
mod record;
mod rectangles;
mod report;
mod rules;
mod score;
mod setup;
mod technique;
mod terms;
mod verify;
mod writing;
mod wrong_answer;

use std::ops::{Range, RangeInclusive};

use bambin_formats::without_accents;
use bambin_messages::key;
use bambin_syntax::{Piece, fold, pieces};

pub use self::checker::{Checker, Run};
pub use self::differences::Differences;
use self::ending::Aspects;
pub use self::guess::Guess;
pub use self::handout::{is_solution, only_lays_out};
pub use self::prediction::Prediction;
pub use self::report::{Goal, Report, Trial};
use self::rules::{Rules, Setting};
use crate::{Error, Language, Source, Span, Word};

/// The code of a mistake in an exercise's clauses.
const MISTAKE: &str = "exercise";

/// An exercise file that has been read. None of its code has run yet.
#[derive(Clone, Debug)]
pub struct Exercise {
    source: Source,
    title: Text,
    instructions: Text,
    hints: Vec<Text>,
    starter: Text,
    trials: u64,
    preparation: Option<Span>,
    /// If `preparation` is a `selon-le-monde`, the form that builds the world of each trial.
    starts: Vec<Span>,
    goals: Vec<GoalSpec>,
    rules: Rules,
    /// In a prediction, the only goal is the question, whose code may be empty.
    prediction: Option<Prediction>,
    hides_model: bool,
}

/// An author's text, in as many languages as they gave, in the order of [`Language::ALL`].
#[derive(Clone, Debug, Default)]
struct Text(Vec<String>);

/// A goal as the author wrote it.
#[derive(Clone, Debug)]
struct GoalSpec {
    text: Text,
    code: Span,
    /// What a `monde-final` compares. `code` then builds the expected world. In a `but`, it is a
    /// condition.
    aspects: Option<Aspects>,
    /// If `code` is a `selon-le-monde`, the form that builds the expected world of each trial.
    by_world: Vec<Span>,
    /// Whether `a-ecrit?` is in the text of `code`.
    uses_a_ecrit: bool,
    /// The code of the list, in a condition such as `(equal? (lignes-ecrites) '("7"))`.
    lines: Option<Span>,
    /// The code of the value, in a condition such as `(egal? (appeler 'double 4) 8)`.
    result: Option<Span>,
}

impl Text {
    fn get(&self, language: Language) -> &str {
        self.0.get(language as usize).or(self.0.first()).map_or("", String::as_str)
    }
}

impl Exercise {
    /// The most bytes that a pupil's program may have.
    pub const LARGEST_PROGRAM: usize = 256 << 10;

    /// Reads an exercise. The error is in French until [`Error::in_language`] says otherwise.
    pub fn parse(source: impl Into<Source>) -> Result<Self, Error> {
        parse::exercise(source.into())
    }

    /// Whether a text opens with `(exercice`, however wrong the rest may be.
    pub fn is_in(source: &Source) -> bool {
        parse::opens_an_exercise(source.text())
    }

    /// The title. Like every text, it stays French unless the author translated it.
    pub fn title(&self, language: Language) -> &str {
        self.title.get(language)
    }

    /// What to do. It may be empty.
    pub fn instructions(&self, language: Language) -> &str {
        self.instructions.get(language)
    }

    /// The hints, from the vaguest to the most precise.
    pub fn hints(&self, language: Language) -> Vec<&str> {
        self.hints.iter().map(|hint| hint.get(language)).collect()
    }

    /// The program that the pupil starts from. It may be empty.
    pub fn starter(&self, language: Language) -> &str {
        self.starter.get(language)
    }

    /// Each `monde-final`.
    fn models(&self) -> impl Iterator<Item = &GoalSpec> {
        self.goals.iter().filter(|spec| spec.aspects.is_some())
    }

    /// The programs that take no work: the empty one, then each distinct starter.
    fn baseline_programs(&self) -> Vec<String> {
        let mut programs = [&[String::new()], &self.starter.0[..]].concat();
        programs.dedup();
        programs
    }

    /// The text of each goal, in the order of [`Trial::goals`].
    pub fn goals(&self, language: Language) -> Vec<&str> {
        self.goals.iter().map(|spec| spec.text.get(language)).collect()
    }

    /// The rules on words, their use, size and actions, each as a sentence for the pupil.
    pub fn rules(&self, language: Language) -> Vec<String> {
        match self.prediction {
            Some(_) => vec![key!("rules-first-answer").text(language)],
            None => self.rules.sentences(language),
        }
    }

    /// What it asks to predict. If it does, a checker takes a [`Guess`] in the place of a program.
    pub fn prediction(&self) -> Option<&Prediction> {
        self.prediction.as_ref()
    }

    /// Whether its model must wait for a success.
    pub fn hides_model(&self) -> bool {
        self.hides_model
    }

    /// The bytes of the starter that may change, if the rest is locked.
    pub fn free_in_starter(&self, language: Language) -> Option<&[Range<usize>]> {
        self.rules.lock.as_ref().map(|lock| lock.free_in_starter(language))
    }

    /// The bytes of a program that an editor may let change, if the rest is locked.
    ///
    /// The error is the program's: it cannot be read, or has changed the locked part.
    pub fn free_in(&self, program: &Source) -> Result<Option<Vec<Range<usize>>>, Error> {
        self.rules.lock.as_ref().map(|lock| lock.free_in(program)).transpose()
    }

    /// Whether a warning about a program holds here. A word that a goal calls is not unused.
    pub fn heeds(&self, warning: &Error) -> bool {
        let word = warning.span().filter(|_| warning.code() == "unused-word");
        !word.is_some_and(|word| self.mentions(calls::WORD) && self.mentions(word.text()))
    }

    /// Whether its code holds that name.
    fn mentions(&self, name: &str) -> bool {
        let (text, plain) = (self.source.text(), |name| without_accents(&fold(name)));
        let name = plain(name);
        pieces(text).any(|(piece, bytes)| piece == Piece::Name && plain(&text[bytes]) == name)
    }

    /// Whether the rules let a Bambin program use a word, for an editor to offer or underline it.
    ///
    /// The words for moving among entities are only refused later, by a world that has none.
    pub fn allows(&self, word: &Word) -> bool {
        self.rules.allows(word, Setting { is_gvr: false, has_population: true })
    }

    /// The only built-in words that advice should name, if the exercise says which have been
    /// taught. It is meant for [`Builder::advise_only`](crate::Builder::advise_only).
    pub fn known_words(&self) -> Option<Vec<&str>> {
        self.rules.known_words()
    }

    /// The most calls that a program may hold, as [`Analysis`](crate::Analysis) counts them.
    pub fn size_limit(&self) -> Option<u64> {
        self.rules.size
    }

    /// The seeds of the worlds that a program must pass.
    pub fn seeds(&self) -> RangeInclusive<u64> {
        1..=self.trials
    }

    /// The most fuel that the trials of one program may burn, as a time. A host that adds a
    /// clock of its own should allow far more.
    pub fn computing_time(&self) -> std::time::Duration {
        // A goal that calls a word may run the program again, and has as long for its calls.
        let runs = if self.mentions(calls::WORD) { 1 + 2 * self.goals.len() } else { 1 };
        self.rules.time_limit() * self.trials as u32 * runs as u32
    }
}
