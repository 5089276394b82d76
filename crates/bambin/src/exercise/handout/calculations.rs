//! The parts of the goals that do not depend on the pupil's program, such as `(* 3 n)`.
//!
//! They are the solution of an exercise that asks for a calculation, so pupils only get their values.

use super::locals::{Locals, Walk, is_lookup, lookup};
use super::stage::{Global, Stage, globals};
use super::usage::{Names, changed_names, expressions, forms_of, names_in};
use super::{Edit, edited};
use crate::exercise::clause::split;
use crate::exercise::{Checker, Exercise};
use crate::runtime::Definition;
use crate::stack::with_room;
use crate::syntax::Syntax;
use crate::{Error, Group, Id, Interpreter, Value, Word, World};

/// With a number, it names the variable that takes the place of a calculation.
const NAME: &str = "valeur-du-but-";

/// In bytes. Looking values up in a longer table could make the copy run out of time.
const LONGEST_TABLE: usize = 4_000;

/// Returns the edits that put each calculation's value in its place. Where the stages differ, that
/// is a variable, which each of them gets.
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
    let mut search = Search {
        calculator,
        procedures,
        stages,
        offset: 0,
        assigned: None,
        edits: Vec::new(),
        used: Names::new(),
    };
    // The value of a prediction's code is its answer.
    for condition in exercise.conditions().filter(|_| exercise.prediction.is_none()) {
        search.offset = condition.bytes().start;
        let calls_pupil = names_in(condition.text()).contains("appeler");
        search.assigned = changed_names(condition.text(), true).filter(|_| calls_pupil);
        forms_of(condition.text()).iter().for_each(|form| search.visit(form, &Locals::default()));
    }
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
    /// Where the goal that is visited starts in the exercise.
    offset: usize,
    edits: Vec<Edit>,
    /// The variables that it assigns or defines, if it is to get tables. Those are for a goal that calls the
    /// pupil's function, since what it calculates for each input is then the solution.
    assigned: Option<Names>,
    /// The names that the calculations use.
    used: Names,
}

impl Search<'_> {
    /// Finds the largest calculations in a form, round which the goal has bound the `locals`.
    fn visit<'a>(&mut self, form: &'a Syntax, locals: &Locals<'a>) {
        let Some((head, operands)) = split(form) else {
            // A call of a computed procedure, or else an atom.
            return form
                .items()
                .into_iter()
                .flatten()
                .for_each(|it| with_room(|| self.visit(it, locals)));
        };
        let global = self.stages.iter().find_map(|stage| stage.global(&head));
        let is_call = locals.names.contains(&head)
            || global.map_or(self.procedures.contains(&head), |it| it.is_value);
        let is_unbound = global.is_none();
        let inner = is_unbound.then(|| expressions(form)).flatten().filter(|_| !is_call);
        let is_done = !locals.names.is_empty() && is_lookup(form);
        if is_done || (Id::of(&head) != Some(Id::QUOTE) && self.replace(form, locals)) {
            return;
        }
        let is_built_in = is_unbound && !locals.names.contains(&head);
        let is_steady = |walk: &Walk<'_>| {
            self.assigned.as_ref().is_some_and(|it| it.is_disjoint(&walk.names()))
        };
        if let Some(walk) = Walk::of(form).filter(|walk| is_built_in && is_steady(walk)) {
            walk.lists.iter().for_each(|form| with_room(|| self.visit(form, locals)));
            let defined = walk.body.iter().filter_map(|it| Definition::of(it)?.name());
            let locals = locals.within(walk).with(defined.map(|it| it.text().to_string()));
            return walk.body.iter().for_each(|form| with_room(|| self.visit(form, &locals)));
        }
        let called = is_call.then(|| (Vec::new(), Vec::from_iter(operands)));
        let (bound, inner) = inner.or(called).unwrap_or_default();
        let locals = locals.with(bound);
        inner.into_iter().for_each(|form| with_room(|| self.visit(form, &locals)));
    }

    /// Whether the form is a calculation, which then has its edit.
    fn replace(&mut self, form: &Syntax, locals: &Locals<'_>) -> bool {
        let Some((code, keys)) = locals.table_of(form) else { return false };
        let used = names_in(&code);
        // A helper that changes its argument would change the table's keys.
        let is_pure = |it: &&mut Stage| changed_names(&it.definitions(&used), false).is_some();
        let has_state = self.stages.iter().any(|it| it.has_private_state(&used));
        if has_state || (!keys.is_empty() && !self.stages.iter().all(is_pure)) {
            return false;
        }
        let is_free = |name: &String| self.stages.iter().all(|it| it.global(name).is_none());
        let name = (1..).map(|rank| format!("{NAME}{rank}")).find(is_free).unwrap_or_default();
        let values =
            self.stages.iter().map(|stage| value(&mut self.calculator, stage, &name, &code));
        let Some(values) = values.collect::<Option<Vec<_>>>() else { return false };
        let codes = Vec::from_iter(values.iter().map(|it| it.as_ref().map(|it| &it.written.code)));
        let is_whole = |table: &Option<&String>| table.is_some_and(|it| it.len() <= LONGEST_TABLE);
        if !keys.is_empty() && !codes.iter().all(is_whole) {
            return false;
        }
        let Some(first) = codes.iter().flatten().next() else { return false };
        let new = match (codes.iter().all(|it| *it == Some(first)), &forms_of(first)[..]) {
            (true, [definition]) => {
                definition.items().and_then(<[_]>::last).map(|it| it.span.text().to_owned())
            }
            _ => None,
        };
        let is_variable = new.is_none();
        let new = new.unwrap_or(name);
        let is_taken = |word: &String| locals.names.contains(word) || !is_free(word);
        if names_in(&lookup(new.clone(), &vec![String::new(); keys.len()])).iter().any(is_taken) {
            return false;
        }
        if is_variable {
            self.stages.iter_mut().zip(values).for_each(|(stage, value)| stage.add(value));
        }
        let (bytes, new) = (form.span.bytes(), lookup(new, &keys));
        self.edits.push((self.offset + bytes.start..self.offset + bytes.end, new));
        self.used.extend(used);
        true
    }
}

/// The variable that holds what `code` gives at that stage, unless it sees, draws or changes anything.
/// There is none where it fails by itself, as a division does that the goal keeps for other worlds.
fn value(
    calculator: &mut Interpreter,
    stage: &Stage,
    name: &str,
    code: &str,
) -> Option<Option<Global>> {
    let read = names_in(code);
    // These variables exist in any interpreter, and follow its world.
    let reached = stage.reached_from(&read);
    Id::WORLD_VARIABLES.iter().all(|id| !reached.contains(id.name())).then_some(())?;
    calculator.reset(World::default(), 0);
    let definitions = stage.globals.iter().map(|global| &global.written.code);
    let forms = Vec::from_iter(stage.openings.iter().chain(definitions).map(String::as_str));
    calculator.run(forms.join("\n")).ok()?;
    let state = |it: &Interpreter| {
        Some(Vec::from_iter(globals(it, &read).ok()?.into_iter().map(|it| it.written)))
    };
    let (before, count) = (state(calculator)?, calculator.defined_names().len());
    let run = calculator.run(format!("({} {name} {code})", Id::DEFINE));
    (!calculator.has_drawn() && state(calculator)? == before).then_some(())?;
    if let Err(error) = run {
        return is_its_own(&error).then_some(None);
    }
    // A form that gives nothing is there for its effect, as a definition is.
    let is_value = calculator.global::<Value>(name).is_ok_and(|it| it != Value::Nothing);
    (is_value && calculator.defined_names().len() == count + 1).then_some(())?;
    let (written, files) = calculator.definitions_of(&|it| it == name).ok()?.pop()?;
    // A procedure is code, which would only move.
    files.is_empty().then(|| Some(Global::new((written, files))))
}

fn is_its_own(error: &Error) -> bool {
    matches!(
        error.code(),
        "division-by-zero"
            | "wrong-type"
            | "wrong-value"
            | "out-of-range"
            | "depth-limit"
            | "program-error"
    )
}
