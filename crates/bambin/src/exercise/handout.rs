//! The text of an exercise as pupils get it.
//!
//! A `monde-final` that drives the turtle holds a solution. The pupils' copy builds the same world
//! without her.

use std::collections::BTreeSet;
use std::ops::Range;

use bambin_messages::error;

use super::clause::split;
use super::parse::{BY_WORLD, FORMAT};
use super::{Checker, Exercise, Goal, MISTAKE, mentions};
use crate::formats::write_script;
use crate::reader::read_source;
use crate::syntax::Syntax;
use crate::{Error, Id, Limits, Source, Span, Value, World};

impl Checker {
    /// The exercise's text, in which each `monde-final` that drives the turtle is replaced by the
    /// worlds that it leaves.
    ///
    /// It is an error if a model cannot be built, or if the copy judges the empty program or the
    /// `solution` otherwise.
    pub fn for_pupils(&mut self, solution: Option<&Source>) -> Result<Source, Error> {
        let source = self.exercise.source.clone();
        let driven = self.driven_models()?;
        let Some((first, _)) = driven.first() else { return Ok(source) };
        let mut text = source.text().to_owned();
        for (code, models) in driven.iter().rev() {
            text.replace_range(code.bytes(), &model_by_world(models));
        }
        if text.contains(BY_WORLD) {
            text = with_newest_format(text);
        }
        // A file that the exercise loads may call a word that its own text does not.
        let texts = [without_unused_words(text.clone()), text];
        let mut copies = texts.into_iter().map(|text| Source::new(source.name(), text));
        copies.find(|copy| self.judges_like(copy, solution)).ok_or_else(|| {
            error!(MISTAKE, "exercise-driven-model").at(first.clone()).in_language(self.language)
        })
    }

    /// The code of each `monde-final` that drives the turtle, and the forms that build its model
    /// in each world.
    fn driven_models(&mut self) -> Result<Vec<(Span, Vec<String>)>, Error> {
        let (exercise, mut driven) = (&self.exercise, Vec::new());
        for (rank, spec) in exercise.goals.iter().enumerate().filter(|it| it.1.aspects.is_some()) {
            let (mut models, mut drives) = (Vec::new(), false);
            for seed in exercise.seeds() {
                let (model, has_acted) = self.author.model_of_goal(exercise, rank, seed)?;
                models.push(forms(&model));
                drives |= has_acted;
            }
            if drives {
                driven.push((spec.code.clone(), models));
            }
        }
        Ok(driven)
    }

    fn judges_like(&mut self, copy: &Source, solution: Option<&Source>) -> bool {
        let Ok(exercise) = Exercise::parse(copy) else { return false };
        let mut other = Self::from_template(&exercise, self.template.clone());
        [&Source::from("")].into_iter().chain(solution).all(|program| {
            exercise
                .seeds()
                .all(|seed| self.judgement(program, seed) == other.judgement(program, seed))
        })
    }

    /// The verdict on each goal, and the variables that the conditions name, which a model may have
    /// changed.
    fn judgement(&mut self, program: &Source, seed: u64) -> Option<(Vec<Goal>, Vec<String>)> {
        let goals = self.replay(program, seed).ok()?.trial.goals;
        let conditions = self.exercise.goals.iter().filter(|spec| spec.aspects.is_none());
        let is_read = |name: &String| conditions.clone().any(|it| mentions(it.code.text(), name));
        let author = &mut self.author.interpreter;
        let names = BTreeSet::from_iter(author.defined_names().into_iter().filter(is_read));
        let values = names.iter().filter_map(|name| author.global::<Value>(name).ok());
        Some((goals, values.map(|value| value.to_string()).collect()))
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
    if models.iter().all(|model| *model == models[0]) {
        return models[0].clone();
    }
    let models: String = models.iter().map(|it| format!("\n   ({} {it})", Id::BEGIN)).collect();
    format!("({BY_WORLD}{models})")
}

/// The operands of the clause of that name.
fn operands(text: &str, clause: &str) -> Option<Vec<Syntax>> {
    let forms = read_source(&text.into(), Limits::default().nesting).ok()?;
    let mut clauses = split(forms.first()?)?.1.iter().filter_map(split);
    clauses.find(|(name, _)| name == clause).map(|(_, operands)| operands.to_vec())
}

fn with_newest_format(mut text: String) -> String {
    if let Some([number]) = operands(&text, "format").as_deref() {
        text.replace_range(number.span.bytes(), &FORMAT.to_string());
    }
    text
}

/// `preparer` may teach the words with which a model drove the turtle.
fn without_unused_words(mut text: String) -> String {
    while let Some(bytes) = unused_word(&text) {
        text.replace_range(bytes, "");
    }
    text
}

fn unused_word(text: &str) -> Option<Range<usize>> {
    operands(text, "preparer")?.iter().find_map(|form| {
        let (head, [header, ..]) = split(form)? else { return None };
        let name = match (Id::of(&head)?, header.items()) {
            (Id::APPRENDRE | Id::DEFINE, Some([name, ..])) => name,
            (Id::APPRENDRE, None) => header,
            _ => return None,
        };
        let (name, bytes) = (name.name()?.text(), form.span.bytes());
        let is_used = mentions(&text[..bytes.start], name) || mentions(&text[bytes.end..], name);
        (!is_used).then_some(bytes)
    })
}
