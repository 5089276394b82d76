//! The parts of the goals that do not depend on the pupil's program, such as `(* 3 n)`.
//!
//! They are the solution of an exercise that asks for a calculation, so pupils only get their values.

use super::Edit;
use super::stage::{Global, Stage, globals};
use super::usage::{Names, names_in};
use crate::exercise::clause::split;
use crate::exercise::{Checker, Exercise};
use crate::reader::read_source;
use crate::runtime::Defines;
use crate::stack::with_room;
use crate::syntax::Syntax;
use crate::{Group, Id, Interpreter, Limits, Word, World};

/// With a number, it names the variable that takes the place of a calculation.
const NAME: &str = "valeur-du-but-";

/// The special forms whose operands are all expressions.
const CHOICES: [Id; 6] = [Id::SI, Id::IF, Id::ET, Id::AND, Id::OU, Id::OR];

/// Besides those that end in `!`, the words that may change a global.
const CHANGERS: [Id; 7] =
    [Id::METTRE, Id::AUGMENTER, Id::DIMINUER, Id::AJOUTER, Id::APPRENDRE, Id::EVAL, Id::LOAD];

/// Gives each stage a variable for each calculation, and returns the edits that name these in the goals.
pub(super) fn work_out(
    exercise: &Exercise,
    trials: &mut [Vec<Stage>],
    checker: &Checker,
) -> Vec<Edit> {
    let mut calculator = Interpreter::builder().allow(only_calculates).build();
    checker.template.impose_limits(&mut calculator);
    let words = checker.author.interpreter.words().filter(|word| !word.is_syntax());
    let procedures = words.map(|word| word.name().to_owned()).collect();
    let stages = trials.iter_mut().flatten().collect();
    let mut search = Search { calculator, procedures, stages, edits: Vec::new() };
    for condition in exercise.conditions() {
        let forms = read_source(&condition.text().into(), Limits::default().nesting);
        forms.iter().flatten().for_each(|form| search.visit(form, condition.bytes().start));
    }
    // A goal that changes a variable makes the later ones depend on the program.
    let read = names_read(exercise, &search.edits);
    let changes = |name: &String| {
        name.ends_with('!') || Id::of(name).is_some_and(|it| CHANGERS.contains(&it))
    };
    let may_change = read.iter().any(|name| Id::of(name).and_then(Defines::of).is_some())
        || search.stages.iter().any(|stage| stage.reached_from(&read).iter().any(changes));
    if may_change { Vec::new() } else { search.edits }
}

/// The names that the goals read once they are edited.
pub(super) fn names_read(exercise: &Exercise, edits: &[Edit]) -> Names {
    let mut names = Names::new();
    for condition in exercise.conditions() {
        let (mut text, whole) = (condition.text().to_owned(), condition.bytes());
        for (bytes, name) in edits.iter().rev().filter(|it| whole.contains(&it.0.start)) {
            text.replace_range(bytes.start - whole.start..bytes.end - whole.start, name);
        }
        names.append(&mut names_in(&text));
    }
    names
}

fn only_calculates(word: &Word) -> bool {
    matches!(word.group(), Group::Scheme | Group::School | Group::Control)
        || (word.is_constant() && word.is_for_pupils())
}

struct Search<'a> {
    /// It has no word that sees the world or the pupil's run, so any other form fails in it.
    calculator: Interpreter,
    /// The names of the author's built-in procedures.
    procedures: Names,
    stages: Vec<&'a mut Stage>,
    edits: Vec<Edit>,
}

impl Search<'_> {
    /// Finds the largest calculations in a form, whose text starts at `offset` in the exercise.
    fn visit(&mut self, form: &Syntax, offset: usize) {
        let Some((head, operands)) = split(form) else { return };
        let (code, bytes) = (form.span.text(), form.span.bytes());
        if names_in(code).iter().all(|name| self.stages[0].global(name).is_none()) {
            return;
        }
        let mut names = (self.edits.len() + 1..).map(|rank| format!("{NAME}{rank}"));
        let name = names.find(|name| self.stages[0].global(name).is_none()).unwrap_or_default();
        let values =
            self.stages.iter().map(|stage| value(&mut self.calculator, stage, &name, code));
        if let Some(values) = values.collect::<Option<Vec<_>>>() {
            self.stages.iter_mut().zip(values).for_each(|(stage, value)| stage.globals.push(value));
            self.edits.push((offset + bytes.start..offset + bytes.end, name));
        } else if self.takes_expressions(&head) {
            operands.iter().for_each(|operand| with_room(|| self.visit(operand, offset)));
        }
    }

    fn takes_expressions(&self, head: &str) -> bool {
        match self.stages.iter().find_map(|stage| stage.global(head)) {
            Some(global) => !global.is_macro,
            None => {
                self.procedures.contains(head)
                    || Id::of(head).is_some_and(|it| CHOICES.contains(&it))
            }
        }
    }
}

/// The variable that holds what `code` gives at that stage, unless it fails, draws or changes anything.
fn value(calculator: &mut Interpreter, stage: &Stage, name: &str, code: &str) -> Option<Global> {
    calculator.reset(World::default(), 0);
    let definitions = stage.globals.iter().map(|global| &global.written.code);
    let forms = Vec::from_iter(stage.openings.iter().chain(definitions).map(String::as_str));
    calculator.run(forms.join("\n")).ok()?;
    let read = names_in(code);
    let state = |it: &Interpreter| {
        Some(Vec::from_iter(globals(it, &read).ok()?.into_iter().map(|it| it.written)))
    };
    let before = state(calculator)?;
    calculator.run(format!("({} {name} {code})", Id::DEFINE)).ok()?;
    (!calculator.has_drawn() && state(calculator)? == before).then_some(())?;
    let (written, files) = calculator.definitions_of(&|it| it == name).ok()?.pop()?;
    // A procedure is code, which would only move.
    files.is_empty().then(|| Global::new((written, files)))
}
