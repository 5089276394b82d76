//! The parts of the goals that do not depend on the pupil's program, such as `(* 3 n)`.
//!
//! They are the solution of an exercise that asks for a calculation, so pupils only get their values.

use std::collections::BTreeSet;

use super::calculator::{Calculator, Question};
use super::formulas::ANSWERS;
use super::locals::{Locals, Table, is_lookup};
use super::scopes::{Part, body, code, defined_by, parts};
use super::stage::Stage;
use super::usage::{Names, changed_names, forms_of, names_in, sees_sharing};
use super::{Edit, edited};
use crate::exercise::clause::split;
use crate::exercise::{Checker, Exercise};
use crate::stack::with_room;
use crate::syntax::Syntax;
use crate::{Id, Span};

/// With a number, it names the variable that takes the place of a calculation.
const NAME: &str = "valeur-du-but-";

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
        changed: Names::new(),
    };
    loop {
        // The value of a prediction's code is its answer.
        exercise
            .conditions()
            .filter(|_| exercise.prediction.is_none())
            .for_each(|it| search.goal(it));
        match search.misused(exercise) {
            Some(names) if names.is_empty() => return search.edits,
            Some(names) => search.changed.extend(names),
            None => return Vec::new(),
        }
        (search.edits, search.used) = Default::default();
    }
}

/// The code of all the goals, once it is edited.
pub(super) fn edited_goals(exercise: &Exercise, edits: &[Edit]) -> String {
    exercise.conditions().map(|condition| edited(condition, edits) + "\n").collect()
}

/// Some code of the copy's goals, with the calculations in the place of their tables and variables.
pub(super) fn as_written(exercise: &Exercise, edits: &[Edit], code: &str) -> String {
    let mut made = Vec::from_iter(
        edits.iter().filter(|it| it.1.contains(NAME) || it.1.contains(Id::ASSOC.name())),
    );
    made.sort_by_key(|it| std::cmp::Reverse(it.1.len()));
    let text = exercise.source.text();
    made.into_iter()
        .fold(code.to_owned(), |code, (bytes, new)| code.replace(new, &text[bytes.clone()]))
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
    /// The globals that the goals are known to change, and whose values may depend on the program.
    changed: Names,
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
        if is_lookup(form, locals)
            || Id::of(&head) == Some(Id::QUOTE)
            || self.replace(form, locals).is_some()
        {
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
        let is_alone = names_in(text).is_disjoint(&bound);
        // A table may lack a row, as it must where a division is kept for other worlds.
        let new = is_alone.then(|| self.value(text, None, &bound)).flatten().or_else(|| {
            let table = locals.table_of(form)?;
            Table::words().iter().all(|word| self.is_free(word, &bound)).then_some(())?;
            Some(table.lookup(&self.value(&table.code, Some(&table), &bound)?))
        })?;
        let bytes = form.span.bytes();
        self.edits.push((self.offset + bytes.start..self.offset + bytes.end, new));
        Some(())
    }

    /// The code that stands for what some code gives, or for the table that it fills.
    fn value(&mut self, code: &str, table: Option<&Table>, bound: &Names) -> Option<String> {
        let used = names_in(code);
        let is_steady = |it: &&mut Stage| it.reached_from(&used).is_disjoint(&self.changed);
        self.stages.iter().all(is_steady).then_some(())?;
        let name = (1..).map(|rank| format!("{NAME}{rank}")).find(|it| self.is_free(it, bound))?;
        let (may_read_size, may_share) = (self.judges_answer, !self.sees_sharing);
        let question =
            Question { name: &name, code, is_table: table.is_some(), may_read_size, may_share };
        let values = self.stages.iter().map(|stage| self.calculator.value(stage, &question));
        let values = values.collect::<Option<Vec<_>>>()?;
        let codes = values.iter().map(|it| expression_in(&it.written.code));
        let codes = codes.collect::<Option<BTreeSet<_>>>()?;
        let fits = |table: &Table| codes.iter().all(|it| it.len() <= table.longest());
        table.is_none_or(|it| fits(it) && codes.iter().any(|rows| rows != "'()")).then_some(())?;
        let literal = codes.first().filter(|_| codes.len() == 1);
        literal
            .is_none_or(|it| names_in(it).iter().all(|it| self.is_free(it, bound)))
            .then_some(())?;
        self.used.extend(used);
        if literal.is_none() {
            self.stages.iter_mut().zip(values).for_each(|(stage, value)| stage.add(value));
        }
        Some(literal.cloned().unwrap_or(name))
    }

    fn is_free(&self, name: &str, bound: &Names) -> bool {
        !bound.contains(name) && self.stages.iter().all(|it| it.global(name).is_none())
    }

    /// The names that the calculations use, and that the goals change once they are edited. It is
    /// `None` if they may change anything.
    fn misused(&self, exercise: &Exercise) -> Option<Names> {
        let (goals, mut names) = (edited_goals(exercise, &self.edits), Names::new());
        let (read, by_goals) = (names_in(&goals), changed_names(&goals, true)?);
        for stage in &self.stages {
            let changed = &by_goals | &changed_names(&stage.definitions(&read), false)?;
            names.extend(&stage.reached_from(&self.used) & &changed);
        }
        Some(names)
    }
}

fn expression_in(definition: &str) -> Option<String> {
    Some(forms_of(definition).first()?.items()?.last()?.span.text().to_owned())
}
