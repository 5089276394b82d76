//! The text of an exercise as pupils get it.
//!
//! A `monde-final` that drives the turtle holds a solution. The pupils' copy builds the same world
//! without her.

mod preparation;
mod usage;

use std::collections::BTreeSet;
use std::ops::Range;

use bambin_messages::error;

use self::preparation::{Preparation, orders_in_files};
use self::usage::{defined_word, names_in};
use super::clause::operands_of;
use super::parse::{BY_WORLD, FORMAT};
use super::{Checker, Exercise, Goal, MISTAKE};
use crate::formats::write_script;
use crate::reader::read_source;
use crate::syntax::Syntax;
use crate::{Error, Id, Limits, Source, Span, Value, World};

impl Checker {
    /// The exercise's text, in which each `monde-final` that drives the turtle or runs a file is
    /// replaced by the worlds that it leaves. The words of `preparer` that nothing then uses are
    /// left out.
    ///
    /// It is an error if a model cannot be built, if the copy judges the empty program or the
    /// `solution` otherwise, or if it still loads a word by which a model drove the turtle.
    pub fn for_pupils(&mut self, solution: Option<&Source>) -> Result<Source, Error> {
        let source = self.exercise.source.clone();
        let driven = self.driven_models()?;
        let mut text = source.text().to_owned();
        for (code, model) in driven.iter().rev() {
            text = with_model(text, code.bytes(), model);
        }
        if text.contains(BY_WORLD) {
            text = with_newest_format(text);
        }
        let text = Source::new(source.name(), text);
        let choices = Preparation::choices(&clauses(&text), &self.template);
        // A file that several exercises load may hold the solution of another.
        if driven.is_empty() && !choices.iter().any(Preparation::has_unused_orders) {
            return Ok(source);
        }
        let copy = choices.iter().find_map(|it| self.without_unused_words(&text, it, solution));
        match (copy, driven.first()) {
            (Some(copy), _) => {
                self.refuse_words_in(&copy, &[(source, copy.clone())]).map(|()| copy)
            }
            (None, None) => Ok(source),
            (None, Some((model, _))) => Err(error!(MISTAKE, "exercise-driven-model")
                .at(model.clone())
                .in_language(self.language)),
        }
    }

    /// It is an error if this exercise, a [pupils' copy](Self::for_pupils), loads and does not use a
    /// word by which another one's model drives the turtle. Each of `others` comes with its copy.
    pub fn refuse_words_of_models(&self, others: &[(Source, Source)]) -> Result<(), Error> {
        self.refuse_words_in(&self.exercise.source, others)
    }

    /// A file that is chosen as the exercise runs cannot be left out.
    fn refuse_words_in(&self, given: &Source, others: &[(Source, Source)]) -> Result<(), Error> {
        let orders = |text: &Source| orders_in_files(&clauses(text), &self.template);
        let unused = orders(given).unused;
        if unused.is_empty() {
            return Ok(());
        }
        for (original, copy) in others {
            let (before, after) = (orders(original), orders(copy));
            if let Some(found) = unused.iter().find(|it| before.uses(it) && !after.uses(it)) {
                let (word, exercise) = (defined_word(found).unwrap_or_default(), given.name());
                return Err(error!(MISTAKE, "exercise-word-of-model", word, exercise)
                    .at(found.span.clone())
                    .in_language(self.language));
            }
        }
        Ok(())
    }

    /// `None` if the copy judges otherwise even with all its words.
    fn without_unused_words(
        &mut self,
        text: &Source,
        preparation: &Preparation,
        solution: Option<&Source>,
    ) -> Option<Source> {
        let mut sound_copy = |removed: &[String]| {
            let copy = with_preparation(text, &preparation.without(removed));
            self.judges_like(&copy, solution).then_some(copy)
        };
        sound_copy(&preparation.unused).or_else(|| {
            // A word may be used out of sight, as by `eval`.
            let (mut barest, mut removed) = (sound_copy(&[])?, Vec::new());
            for word in &preparation.unused {
                removed.push(word.clone());
                match sound_copy(&removed) {
                    Some(copy) => barest = copy,
                    None => _ = removed.pop(),
                }
            }
            Some(barest)
        })
    }

    /// The code of each `monde-final` that drives the turtle, and the code that builds its models.
    fn driven_models(&mut self) -> Result<Vec<(Span, String)>, Error> {
        let (exercise, mut driven) = (&self.exercise, Vec::new());
        for (rank, spec) in exercise.goals.iter().enumerate().filter(|it| it.1.aspects.is_some()) {
            let (mut models, mut drives, mut is_random) = (Vec::new(), false, false);
            for seed in exercise.seeds() {
                let (model, has_acted) = self.author.model_of_goal(exercise, rank, seed)?;
                models.push(forms(&model));
                drives |= has_acted;
                is_random |= self.author.interpreter.has_drawn();
            }
            if drives {
                let code = if is_random { model_by_world(&models) } else { models.swap_remove(0) };
                driven.push((spec.code.clone(), code));
            }
        }
        Ok(driven)
    }

    fn judges_like(&mut self, copy: &Source, solution: Option<&Source>) -> bool {
        let Ok(exercise) = Exercise::parse(copy) else { return false };
        let mut other = Self::from_template(&exercise, self.template.clone());
        let conditions = clauses(copy).into_iter().filter(|it| operands_of(it, "but").is_some());
        let names = names_in(&Vec::from_iter(conditions));
        [&Source::from("")].into_iter().chain(solution).all(|program| {
            exercise.seeds().all(|seed| {
                self.judgement(program, seed, &names) == other.judgement(program, seed, &names)
            })
        })
    }

    /// The start world, the verdict on each goal, and the values of some variables, which a model
    /// may have changed.
    fn judgement(
        &mut self,
        program: &Source,
        seed: u64,
        names: &BTreeSet<String>,
    ) -> Option<(World, Vec<Goal>, Vec<String>)> {
        let start = self.author.prepare(&self.exercise, seed).ok()?;
        let goals = self.replay(program, seed).ok()?.trial.goals;
        let author = &mut self.author.interpreter;
        let values = names.iter().filter_map(|name| author.global::<Value>(name).ok());
        Some((start, goals, values.map(|value| value.to_string()).collect()))
    }
}

/// A world's script without its heading. The names of the objects are not bound again, since the
/// author may have taken one for a variable.
fn forms(world: &World) -> String {
    let (script, binding) = (write_script(world), format!("({} ", Id::CREER_OBJET));
    let lines =
        script.lines().skip(1).filter(|line| !line.is_empty() && !line.starts_with(&binding));
    Vec::from_iter(lines).join("\n    ")
}

fn model_by_world(models: &[String]) -> String {
    let models: String = models.iter().map(|it| format!("\n   ({} {it})", Id::BEGIN)).collect();
    format!("({BY_WORLD}{models})")
}

fn clauses(text: impl Into<Source>) -> Vec<Syntax> {
    let forms = read_source(&text.into(), Limits::default().nesting).unwrap_or_default();
    forms.first().and_then(|it| operands_of(it, "exercice")).unwrap_or_default().to_vec()
}

/// Puts `model` in the place of `code`. The comments round that code go too.
fn with_model(mut text: String, code: Range<usize>, model: &str) -> String {
    let clause = clauses(&*text).into_iter().find(|it| it.span.bytes().contains(&code.start));
    let clause = clause.expect("the code of a goal is in a clause");
    let ends = clause.items().into_iter().flatten().map(|item| item.span.bytes().end);
    let start = ends.filter(|end| *end <= code.start).max().unwrap_or(code.start);
    text.replace_range(start..clause.span.bytes().end - 1, &format!("\n    {model}"));
    text
}

fn with_newest_format(mut text: String) -> String {
    if let Some([number]) = clauses(&*text).iter().find_map(|it| operands_of(it, "format")) {
        text.replace_range(number.span.bytes(), &FORMAT.to_string());
    }
    text
}

/// Writes the clauses again with that `preparer`, and without the comments between them.
fn with_preparation(exercise: &Source, preparation: &str) -> Source {
    let forms = read_source(exercise, Limits::default().nesting).unwrap_or_default();
    let mut text = exercise.text().to_owned();
    if let Some(form) = forms.first() {
        let written = |clause: &Syntax| match operands_of(clause, "preparer") {
            Some(_) => format!("\n  {preparation}"),
            None => format!("\n  {}", clause.span.text()),
        };
        let clauses: String = clauses(exercise).iter().map(written).collect();
        text.replace_range(form.span.bytes(), &format!("(exercice{clauses})"));
    }
    Source::new(exercise.name(), text)
}
