//! Making a checker, moving it to another exercise, and cutting its work short.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::answers::Answers;
use super::author::Author;
use super::pupil::Pupil;
use super::{Checker, Exercise};
use crate::interpreter::Template;
use crate::sharing::HostCell;
use crate::{Builder, CancelHandle, Error, Files, Interpreter, Language};

impl Builder {
    /// A checker with what is set here. The exercise decides everything else, such as the world.
    ///
    /// | setting | in the checker |
    /// |---|---|
    /// | `word`, `prelude` | The exercise's code and the pupil's both have them, whatever its rules list. |
    /// | `allow` | It restricts the pupil, beyond the rules. |
    /// | `files` | Only the exercise's code reaches them. |
    /// | `limits` | Each one that is not the default is a ceiling on the exercise's, for each run. |
    /// | `language` | That of the reports. |
    ///
    /// A word's own state is not reset between trials, and each side runs its own copy of the
    /// prelude. So keep what a goal reads in the world.
    ///
    /// ```
    /// use bambin::exercise::Exercise;
    /// use bambin::{Context, Interpreter};
    ///
    /// let exercise = Exercise::parse(
    ///     r#"(exercice (format 1) (titre "Un bond") (but "Deux cases" (egal? (position) '(2 0))))"#,
    /// )?;
    /// let leap = |context: &mut Context| Ok((0..2).try_for_each(|_| context.world_mut().advance())?);
    /// let mut checker = Interpreter::builder().word("bondir", "Saute une case.", leap).checker(&exercise);
    /// assert!(checker.check("(bondir)")?.passed);
    /// # Ok::<(), bambin::Error>(())
    /// ```
    pub fn checker(self, exercise: &Exercise) -> Checker {
        Checker::from_template(exercise, Template::new(self))
    }
}

impl Checker {
    /// A checker for an exercise that loads no file. [`Builder::checker`] has more settings.
    pub fn new(exercise: &Exercise, language: Language) -> Self {
        Interpreter::builder().language(language).checker(exercise)
    }

    /// A checker whose exercise may load `files`. The pupil's program never reaches them.
    pub fn with_files(
        exercise: &Exercise,
        language: Language,
        files: impl Files + 'static,
    ) -> Self {
        Interpreter::builder().language(language).files(files).checker(exercise)
    }

    pub(super) fn from_template(exercise: &Exercise, template: Template) -> Self {
        let (answers, language) = (Answers::default(), template.language());
        let pupil = Pupil::new(
            template.for_pupil(),
            &exercise.rules,
            answers.with_own_position(),
            language,
        );
        let pupil = Arc::new(HostCell::new(pupil));
        let author = Author::new(template.for_author(), answers, pupil.clone(), language);
        let (exercise, baseline_trials) = (exercise.clone(), BTreeMap::new());
        let mut checker = Self {
            exercise,
            author,
            pupil,
            language,
            template,
            baseline_trials,
            knows_drawings: false,
        };
        checker.impose_limits();
        checker
    }

    fn impose_limits(&mut self) {
        self.template.impose_limits(&mut self.author.interpreter);
        self.template.impose_limits(&mut self.pupil.lock().interpreter);
    }

    /// Checks another exercise from now on, with the same settings. Nothing of the last is left.
    pub fn set_exercise(&mut self, exercise: &Exercise) {
        *self = Self::from_template(exercise, self.template.clone());
    }

    /// Does some work, such as a [`check`](Self::check), unless `cancel` or the clock stops it first.
    ///
    /// It then gives the error `interrupted` or `timeout`, and never a verdict. `timeout` is real
    /// time, for the whole work, and needs a clock that a browser lacks. Both are looked at after
    /// about each millisecond of computing, though not within one call of a word.
    ///
    /// The handle only counts during this call, so a late `cancel` ends no other. It stays
    /// cancelled, so one handle can stop many checkers.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use bambin::exercise::{Checker, Exercise};
    ///
    /// let exercise = Exercise::parse(r#"(exercice (format 1) (titre "Rien") (but "Oui" oui))"#)?;
    /// let mut checker = Checker::new(&exercise, bambin::Language::French);
    /// let (timeout, cancel) = (Some(Duration::from_millis(5)), bambin::CancelHandle::default());
    /// let report = checker.within(timeout, &cancel, |checker| checker.check("(tant-que oui 0)"));
    /// assert_eq!(report.unwrap_err().code(), "timeout");
    /// # Ok::<(), bambin::Error>(())
    /// ```
    pub fn within<T>(
        &mut self,
        timeout: Option<Duration>,
        cancel: &CancelHandle,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let task = cancel.for_task(timeout.and_then(|timeout| Instant::now().checked_add(timeout)));
        let former = self.template.replace_cancel_handle(task.clone());
        self.impose_limits();
        let result = work(self);
        self.template.replace_cancel_handle(former);
        let Some(error) = task.ending() else {
            self.impose_limits();
            return result;
        };
        // What it has learnt of the exercise may come from runs that were cut short.
        self.set_exercise(&self.exercise.clone());
        Err(error.clone().in_language(self.language))
    }
}
