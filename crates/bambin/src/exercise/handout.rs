//! The text of an exercise as pupils get it.
//!
//! The code of `preparer` and of the models may be a solution. The pupils' copy holds what it gives
//! instead: the worlds, the answers, and the values that the goals read.

mod calculations;
mod calculator;
mod flow;
mod formulas;
mod locals;
mod scopes;
mod solutions;
mod stage;
mod usage;

use std::ops::Range;

use bambin_messages::{MAX_FILE_SIZE, Message, message, without_accents};
use bambin_syntax::without_comments;

pub use self::solutions::{is_solution, only_lays_out};
use self::stage::Stage;
use self::usage::{forms_of, names_in};
use super::clause::operands_of;
use super::parse::{BY_WORLD, FORMAT};
use super::{Checker, Exercise, Goal, MISTAKE};
use crate::{Error, Id, Source, Span, World};

/// Some bytes of the exercise, and the text that takes their place.
type Edit = (Range<usize>, String);

impl Checker {
    /// The exercise's text without its comments, in which the code of `preparer` and of the models
    /// is replaced by what it gives, unless it only lays out a world.
    ///
    /// It is an error if that code fails, if what the goals read cannot be written or comes from a
    /// solution, or if the copy judges the empty program or the `solution` otherwise.
    pub fn for_pupils(&mut self, solution: Option<&Source>) -> Result<Source, Error> {
        let source = self.exercise.source.clone();
        let edits = self.edits()?;
        let text = edited(&source.span(0..source.text().len()), &edits);
        if text.len() > MAX_FILE_SIZE {
            return Err(self.no_copy(message!("exercise-copy-too-large"), None));
        }
        let copy = Source::new(source.name(), without_comments(&text));
        if !edits.is_empty() {
            self.compare_with(&copy, solution)?;
        }
        Ok(copy)
    }

    fn edits(&mut self) -> Result<Vec<Edit>, Error> {
        let exercise = self.exercise.clone();
        let goals = calculations::edited_goals(&exercise, &[]);
        let read = names_in(&goals);
        // The size of the world is only known for each trial.
        let reads_size = [Id::LIMITE_X, Id::LIMITE_Y].iter().any(|it| read.contains(it.name()));
        let needs_trials = exercise.hides_model
            || read.contains(Id::LOAD.name())
            || reads_size && calculations::judges_answer(&read);
        if !needs_trials && exercise.world_code().all(|code| only_lays_out(code.text())) {
            let mut trials = [vec![self.first_stage(1)?]];
            let edits = calculations::work_out(&exercise, &mut trials, self);
            self.refuse_solutions(&trials, &edits)?;
            return Ok(edits);
        }
        let is_bilingual =
            |code: &&Span| names_in(code.text()).contains(Id::SELON_LA_LANGUE.name());
        if let Some(code) = exercise.world_code().find(is_bilingual) {
            return Err(self.no_copy(message!("exercise-copy-language"), Some(code)));
        }
        let mut trials = self.trials()?;
        trials.iter().flatten().try_for_each(|stage| self.refuse_losses(stage, &goals, &read))?;
        let mut edits = calculations::work_out(&exercise, &mut trials, self);
        self.refuse_solutions(&trials, &edits)?;
        let read = names_in(&calculations::edited_goals(&exercise, &edits));
        let forms_of_trial = |stages: &Vec<Stage>| {
            let earlier = std::iter::once(None).chain(stages.iter().map(Some));
            Vec::from_iter(stages.iter().zip(earlier).map(|(it, earlier)| it.forms(&read, earlier)))
        };
        let forms = Vec::from_iter(trials.iter().map(forms_of_trial));
        // With no `preparer`, the first stage has no place in the text.
        let first = usize::from(exercise.preparation.is_none());
        for (rank, code) in (first..).zip(exercise.world_code()) {
            let by_world = forms.iter().map(|it| format!("\n   ({} {})", Id::BEGIN, it[rank]));
            edits.push(match trials[0][rank].is_random {
                true => (code.bytes(), format!("({BY_WORLD}{})", String::from_iter(by_world))),
                false => (code.bytes(), forms[0][rank].clone()),
            });
        }
        if trials[0].iter().any(|stage| stage.is_random) {
            edits.extend(format_number(&exercise.source).map(|bytes| (bytes, FORMAT.to_string())));
        }
        Ok(edits)
    }

    /// The stages of each trial, or of the first alone if all are alike.
    fn trials(&mut self) -> Result<Vec<Vec<Stage>>, Error> {
        let (mut trials, mut size) = (Vec::new(), 0);
        for seed in self.exercise.seeds() {
            let stages = self.stages(seed)?;
            size += stages.iter().filter(|it| it.is_random).map(Stage::size).sum::<usize>();
            if size > MAX_FILE_SIZE {
                return Err(self.no_copy(message!("exercise-copy-too-large"), None));
            }
            let is_random = stages.iter().any(|stage| stage.is_random);
            trials.push(stages);
            if !is_random {
                break;
            }
        }
        Ok(trials)
    }

    /// `place` is the exercise's first code, unless it is given.
    fn no_copy(&self, cause: Message, place: Option<&Span>) -> Error {
        let place =
            place.or(self.exercise.world_code().chain(self.exercise.conditions()).next()).cloned();
        Error::new(MISTAKE, cause).at(place).in_language(self.language)
    }

    /// It is an error, at the first goal that differs, if the copy judges otherwise.
    fn compare_with(&mut self, copy: &Source, solution: Option<&Source>) -> Result<(), Error> {
        let differs = |this: &Self, place: Option<&Span>| {
            this.no_copy(message!("exercise-copy-differs"), place)
        };
        let exercise = Exercise::parse(copy).map_err(|_| differs(self, None))?;
        let mut other = Self::from_template(&exercise, self.template.clone());
        for program in [&Source::from("")].into_iter().chain(solution) {
            for seed in exercise.seeds() {
                let (own, copied) = (self.judgement(program, seed), other.judgement(program, seed));
                if own != copied {
                    let pairs =
                        own.zip(copied).map(|(own, copied)| own.1.into_iter().zip(copied.1));
                    let rank = pairs.into_iter().flatten().position(|(own, copied)| own != copied);
                    let place = rank.map(|rank| self.exercise.goals[rank].code.clone());
                    return Err(differs(self, place.as_ref()));
                }
            }
        }
        Ok(())
    }

    /// The start world, and the verdict on each goal.
    fn judgement(&mut self, program: &Source, seed: u64) -> Option<(World, Vec<Goal>)> {
        let start = self.author.prepare(&self.exercise, seed).ok()?;
        Some((start, self.replay(program, seed).ok()?.trial.goals))
    }
}

impl Exercise {
    /// The code of `preparer`, then that of each model.
    fn world_code(&self) -> impl Iterator<Item = &Span> {
        self.preparation.iter().chain(self.models().map(|spec| &spec.code))
    }

    fn goal_naming(&self, name: &str) -> Option<&Span> {
        self.conditions().find(|it| names_in(it.text()).contains(&without_accents(name)))
    }

    /// The code of each `but`, or of the question of a prediction.
    fn conditions(&self) -> impl Iterator<Item = &Span> {
        self.goals.iter().filter(|spec| spec.aspects.is_none()).map(|spec| &spec.code)
    }
}

/// The text of a part of the exercise, with the edits that fall in it.
fn edited(part: &Span, edits: &[Edit]) -> String {
    let (mut text, whole) = (part.text().to_owned(), part.bytes());
    let mut own = Vec::from_iter(edits.iter().filter(|it| whole.contains(&it.0.start)));
    own.sort_by_key(|it| it.0.start);
    for (bytes, new) in own.into_iter().rev() {
        text.replace_range(bytes.start - whole.start..bytes.end - whole.start, new);
    }
    text
}

fn format_number(exercise: &Source) -> Option<Range<usize>> {
    let forms = forms_of(exercise.text());
    let mut clauses = operands_of(forms.first()?, "exercice")?.iter();
    Some(clauses.find_map(|it| operands_of(it, "format"))?.first()?.span.bytes())
}
