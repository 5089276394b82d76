//! The parts of the goals that do not depend on the pupil's program, such as `(* 3 n)`.
//!
//! They are the solution of an exercise that asks for a calculation, so pupils only get their values.

use super::calculator::{Calculator, Question};
use super::locals::{Locals, Table, is_lookup};
use super::scopes::{Part, body, code, defined_by, parts};
use super::stage::{Global, Stage};
use super::usage::{Names, changed_names, forms_of, names_in, sees_sharing};
use super::{Edit, edited};
use crate::exercise::clause::split;
use crate::exercise::{Checker, Exercise, calls};
use crate::stack::with_room;
use crate::syntax::Syntax;
use crate::{Id, Span};

/// With a number, it names the variable that takes the place of a calculation.
const NAME: &str = "valeur-du-but-";

/// The words that read what the program has worked out.
const ANSWERS: [&str; 4] = [calls::WORD, "a-ecrit?", "sortie", "lignes-ecrites"];

/// In bytes. Looking values up in a longer table could make the copy run out of time.
const LONGEST_TABLE: usize = 30_000;

/// Returns the edits that put each calculation's value in its place. Where the stages differ, that
/// is a variable, which each of them gets.
pub(super) fn work_out(
    exercise: &Exercise,
    trials: &mut [Vec<Stage>],
    checker: &Checker,
) -> Vec<Edit> {
    let words = checker.author.interpreter.words().filter(|word| !word.is_syntax());
    let stages = Vec::from_iter(trials.iter_mut().flatten());
    let goals = edited_goals(exercise, &[]);
    let mut search = Search {
        calculator: Calculator::new(&checker.template),
        procedures: words.map(|word| word.name().to_owned()).collect(),
        sees_sharing: stages.iter().any(|stage| sees_sharing(&stage.with_its_words(&goals))),
        stages,
        offset: 0,
        judges_answer: false,
        assigned: None,
        edits: Vec::new(),
        used: Names::new(),
    };
    // The value of a prediction's code is its answer.
    exercise.conditions().filter(|_| exercise.prediction.is_none()).for_each(|it| search.goal(it));
    // What a goal changes may depend on the program.
    let goals = edited_goals(exercise, &search.edits);
    let (read, by_goals) = (names_in(&goals), changed_names(&goals, true));
    let is_safe = search.stages.iter().all(|stage| {
        let used = stage.reached_from(&search.used);
        let by_words = changed_names(&stage.definitions(&read), false);
        [&by_goals, &by_words].iter().all(|it| it.as_ref().is_some_and(|it| used.is_disjoint(it)))
    });
    if is_safe { search.edits } else { Vec::new() }
}

/// The code of all the goals, once it is edited.
pub(super) fn edited_goals(exercise: &Exercise, edits: &[Edit]) -> String {
    exercise.conditions().map(|condition| edited(condition, edits) + "\n").collect()
}

/// Whether a goal that reaches these names judges what the program has worked out, rather than the
/// world that it has left. What such a goal calculates is the solution.
pub(super) fn judges_answer(reached: &Names) -> bool {
    ANSWERS.iter().any(|word| reached.contains(*word))
}

struct Search<'a> {
    calculator: Calculator,
    /// The names of the author's built-in procedures.
    procedures: Names,
    /// Whether the goals could tell a list from its copy.
    sees_sharing: bool,
    stages: Vec<&'a mut Stage>,
    /// Where the goal that is visited starts in the exercise.
    offset: usize,
    judges_answer: bool,
    /// The variables that it assigns. It gets no table if that is not known.
    assigned: Option<Names>,
    edits: Vec<Edit>,
    /// The names that the calculations use.
    used: Names,
}

impl Search<'_> {
    fn goal(&mut self, condition: &Span) {
        let (text, read) = (condition.text(), names_in(condition.text()));
        self.offset = condition.bytes().start;
        self.judges_answer = self.stages.iter().any(|it| judges_answer(&it.reached_from(&read)));
        // A macro may assign a variable that it is given.
        let has_macro = |it: &&mut Stage| it.procedures(&read).any(|written| !written.is_value);
        let assigned = self.stages.iter().map(|it| changed_names(&it.with_its_words(text), false));
        self.assigned = (assigned.collect::<Option<Vec<_>>>())
            .filter(|_| self.judges_answer && !self.stages.iter().any(has_macro))
            .map(|all| all.into_iter().flatten().collect());
        self.visit_parts(body(&forms_of(text)), Locals::default());
    }

    fn visit_parts<'a>(&mut self, parts: Vec<Part<'a>>, mut locals: Locals<'a>) {
        for part in parts {
            match part {
                Part::Code(form) => with_room(|| self.visit(form, &locals)),
                Part::Binder(binder) => locals.bind(binder, self.assigned.as_ref()),
            }
        }
    }

    /// Finds the largest calculations in a form, round which the goal has bound the `locals`.
    fn visit<'a>(&mut self, form: &'a Syntax, locals: &Locals<'a>) {
        let Some((head, operands)) = split(form) else {
            // A call of a computed procedure, or else an atom.
            return self.visit_parts(code(form.items().unwrap_or_default()), locals.clone());
        };
        let is_done = !locals.names().is_empty() && is_lookup(form);
        if is_done || Id::of(&head) == Some(Id::QUOTE) || self.replace(form, locals).is_some() {
            return;
        }
        let call = || code(operands);
        let parts = match self.stages.iter().find_map(|stage| stage.global(&head)) {
            _ if locals.names().contains(&head) => Some(call()),
            Some(global) => global.is_value.then(call),
            None => parts(form).or_else(|| self.procedures.contains(&head).then(call)),
        };
        self.visit_parts(parts.unwrap_or_default(), locals.clone());
    }

    /// Makes the form's edit, if it is a calculation.
    fn replace(&mut self, form: &Syntax, locals: &Locals<'_>) -> Option<()> {
        defined_by(form).is_empty().then_some(())?;
        let (bound, text) = (locals.names(), form.span.text());
        let is_free = |name: &String| {
            !bound.contains(name) && self.stages.iter().all(|it| it.global(name).is_none())
        };
        let table = match names_in(text).is_disjoint(&bound) {
            true => None,
            false => Some(locals.table_of(form).filter(|_| Table::words().iter().all(is_free))?),
        };
        let name = (1..).map(|rank| format!("{NAME}{rank}")).find(is_free)?;
        let question = Question {
            name: &name,
            code: table.as_ref().map_or(text, |it| &it.code),
            is_table: table.is_some(),
            may_read_size: self.judges_answer,
            may_share: !self.sees_sharing,
        };
        let values = self.stages.iter().map(|stage| self.calculator.value(stage, &question));
        let values = values.collect::<Option<Vec<_>>>()?;
        let is_short = |it: &Global| table.is_none() || it.written.code.len() <= LONGEST_TABLE;
        values.iter().flatten().all(is_short).then_some(())?;
        values.iter().flatten().next()?;
        let literal = literal(&values);
        let new = literal.as_ref().unwrap_or(&name);
        names_in(new).iter().all(is_free).then_some(())?;
        self.used.extend(names_in(question.code));
        let (bytes, new) = (form.span.bytes(), table.map_or(new.clone(), |it| it.lookup(new)));
        self.edits.push((self.offset + bytes.start..self.offset + bytes.end, new));
        if literal.is_none() {
            self.stages.iter_mut().zip(values).for_each(|(stage, value)| stage.add(value));
        }
        Some(())
    }
}

/// The code of the value, if all the stages have the same.
fn literal(values: &[Option<Global>]) -> Option<String> {
    let codes = Vec::from_iter(values.iter().map(|it| it.as_ref().map(|it| &it.written.code)));
    let first = codes[0].filter(|_| codes.iter().all(|it| *it == codes[0]))?;
    Some(forms_of(first).first()?.items()?.last()?.span.text().to_owned())
}
