//! The text of an exercise as pupils get it.
//!
//! A `monde-final` that drives the turtle holds a solution. The pupils' copy builds the same world
//! without her.

use std::collections::BTreeSet;
use std::ops::Range;

use bambin_messages::{error, without_accents};

use super::clause::split;
use super::parse::{BY_WORLD, FORMAT};
use super::{Checker, Exercise, Goal, MISTAKE};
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
        for (code, model) in driven.iter().rev() {
            text = with_model(text, code.bytes(), model);
        }
        if text.contains(BY_WORLD) {
            text = with_newest_format(text);
        }
        let copy = |removed: &[String]| Source::new(source.name(), without_words(&text, removed));
        let unused = unused_words(&text);
        let barest = copy(&unused);
        if self.judges_like(&barest, solution) {
            return Ok(barest);
        }
        // A file that the exercise loads may call a word that its own text does not.
        let mut removed = Vec::new();
        for word in unused {
            removed.push(word);
            if !self.judges_like(&copy(&removed), solution) {
                removed.pop();
            }
        }
        Some(copy(&removed)).filter(|copy| self.judges_like(copy, solution)).ok_or_else(|| {
            error!(MISTAKE, "exercise-driven-model").at(first.clone()).in_language(self.language)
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
        let conditions =
            clauses(copy.text()).into_iter().filter(|it| operands_of(it, "but").is_some());
        let names = names_in(&Vec::from_iter(conditions));
        [&Source::from("")].into_iter().chain(solution).all(|program| {
            exercise.seeds().all(|seed| {
                self.judgement(program, seed, &names) == other.judgement(program, seed, &names)
            })
        })
    }

    /// The verdict on each goal, and the values of some variables, which a model may have changed.
    fn judgement(
        &mut self,
        program: &Source,
        seed: u64,
        names: &BTreeSet<String>,
    ) -> Option<(Vec<Goal>, Vec<String>)> {
        let goals = self.replay(program, seed).ok()?.trial.goals;
        let author = &mut self.author.interpreter;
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
    let models: String = models.iter().map(|it| format!("\n   ({} {it})", Id::BEGIN)).collect();
    format!("({BY_WORLD}{models})")
}

fn clauses(text: &str) -> Vec<Syntax> {
    let forms = read_source(&text.into(), Limits::default().nesting).unwrap_or_default();
    forms.first().and_then(split).map_or(Vec::new(), |(_, clauses)| clauses.to_vec())
}

fn operands_of<'a>(form: &'a Syntax, head: &str) -> Option<&'a [Syntax]> {
    split(form).filter(|(name, _)| name == head).map(|(_, operands)| operands)
}

/// Puts `model` in the place of `code`. The comments round that code go too.
fn with_model(mut text: String, code: Range<usize>, model: &str) -> String {
    let clause = clauses(&text).into_iter().find(|it| it.span.bytes().contains(&code.start));
    let clause = clause.expect("the code of a goal is in a clause");
    let ends = clause.items().into_iter().flatten().map(|item| item.span.bytes().end);
    let start = ends.filter(|end| *end <= code.start).max().unwrap_or(code.start);
    text.replace_range(start..clause.span.bytes().end - 1, &format!("\n    {model}"));
    text
}

fn with_newest_format(mut text: String) -> String {
    if let Some([number]) = clauses(&text).iter().find_map(|it| operands_of(it, "format")) {
        text.replace_range(number.span.bytes(), &FORMAT.to_string());
    }
    text
}

/// The forms of a `preparer`, those of a `begin` among them included.
fn steps(forms: &[Syntax]) -> Vec<&Syntax> {
    let inner = |form| operands_of(form, Id::BEGIN.name()).or(operands_of(form, Id::FAIRE.name()));
    forms.iter().flat_map(|form| inner(form).map_or(vec![form], steps)).collect()
}

/// Whether a value is a procedure or a list that takes no action to make, so that it can be left out.
fn is_inert(value: &Syntax) -> bool {
    match split(value) {
        Some((head, items)) if head == Id::LIST.name() || head == Id::LISTE.name() => {
            items.iter().all(|item| item.items().is_none() || is_inert(item))
        }
        Some((head, _)) => head == Id::LAMBDA.name() || head == Id::QUOTE.name(),
        None => false,
    }
}

/// The name of the procedure, the macro or the written list that a form defines.
fn defined_word(form: &Syntax) -> Option<String> {
    let (head, [header, rest @ ..]) = split(form)? else { return None };
    let is_word = match Id::of(&head)? {
        Id::APPRENDRE | Id::DEFINE_SYNTAX | Id::DEFINE_MACRO | Id::DEFMACRO => true,
        Id::DEFINE | Id::VARIABLE => header.name().is_none() || rest.iter().any(is_inert),
        _ => false,
    };
    let name = header.items().and_then(<[_]>::first).unwrap_or(header).name()?;
    is_word.then(|| without_accents(name.text()))
}

/// The names that some code uses. A quoted one, as that of the pupil's own function, is no use.
fn names_in<'a>(forms: impl IntoIterator<Item = &'a Syntax>) -> BTreeSet<String> {
    let (mut names, mut left) = (BTreeSet::new(), Vec::from_iter(forms));
    while let Some(form) = left.pop() {
        names.extend(form.name().map(|name| without_accents(name.text())));
        if !matches!(operands_of(form, Id::QUOTE.name()), Some([quoted]) if quoted.name().is_some())
        {
            left.extend(form.items().into_iter().flatten());
        }
    }
    names
}

/// The words of `preparer` that neither its other forms nor the goals lead to. A model may have
/// driven the turtle with them.
fn unused_words(text: &str) -> Vec<String> {
    let clauses = clauses(text);
    let code = |name| clauses.iter().filter_map(move |it| operands_of(it, name));
    let (mut unused, mut reached): (Vec<_>, Vec<_>) =
        code("preparer").flat_map(steps).partition(|form| defined_word(form).is_some());
    reached.extend(code("but").chain(code("monde-final")).flatten());
    while !reached.is_empty() {
        let names = names_in(reached);
        let is_named = |form: &&Syntax| defined_word(form).is_some_and(|it| names.contains(&it));
        (reached, unused) = unused.into_iter().partition(is_named);
    }
    unused.into_iter().filter_map(defined_word).collect()
}

/// Writes `preparer` again without those words, and without the comments between its forms.
fn without_words(text: &str, words: &[String]) -> String {
    let mut text = text.to_owned();
    for clause in clauses(&text) {
        let Some(forms) = operands_of(&clause, "preparer") else { continue };
        let is_kept = |form: &&Syntax| defined_word(form).is_none_or(|it| !words.contains(&it));
        let kept = steps(forms).into_iter().filter(is_kept);
        let kept: String = kept.map(|form| format!("\n    {}", form.span.text())).collect();
        text.replace_range(clause.span.bytes(), &format!("(preparer{kept})"));
    }
    text
}
