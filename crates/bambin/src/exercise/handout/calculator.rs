//! Works out a part of a goal at one stage of a trial, with no pupil's program.

use bambin_messages::without_accents;

use super::locals::TABLE_WORDS;
use super::stage::{Global, Stage, globals};
use super::usage::{Names, names_in};
use crate::interpreter::Template;
use crate::{Error, Group, Id, Interpreter, Value, Word};

/// It has no word that sees the world or the pupil's run, so any form that does fails in it.
pub(super) struct Calculator(Interpreter);

pub(super) struct Question<'a> {
    /// The variable that is to hold the value.
    pub(super) name: &'a str,
    pub(super) code: &'a str,
    /// Whether the code adds the rows of a table, rather than giving a value.
    pub(super) is_table: bool,
    /// Whether it may read `limite-x` and `limite-y`, which no pupil can change.
    pub(super) may_read_size: bool,
    /// Whether the value may hold a list or a text that another value holds too.
    pub(super) may_share: bool,
}

pub(super) fn only_calculates(word: &Word) -> bool {
    matches!(word.group(), Group::Scheme | Group::School | Group::Control)
        || (word.is_constant() && word.is_for_pupils())
}

impl Calculator {
    pub(super) fn new(template: &Template) -> Self {
        let mut interpreter = Interpreter::builder().allow(only_calculates).build();
        template.impose_limits(&mut interpreter);
        Self(interpreter)
    }

    /// The variable that holds what the code gives, unless it fails, or sees, draws, writes or changes anything.
    pub(super) fn value(&mut self, stage: &Stage, asked: &Question<'_>) -> Option<Global> {
        let (Self(calculator), name, read) = (self, asked.name, names_in(asked.code));
        // These variables exist in any interpreter, and follow its world.
        let unknown = if asked.may_read_size { &[Id::MONDE][..] } else { &Id::WORLD_VARIABLES };
        let reached = stage.reached_from(&read);
        let reads_world = unknown.iter().any(|id| reached.contains(id.name()));
        (!reads_world && !stage.has_private_state(&read)).then_some(())?;
        calculator.reset(stage.start.clone(), 0);
        let definitions = stage.globals.iter().map(|global| &global.written.code);
        let forms = Vec::from_iter(stage.openings.iter().chain(definitions).map(String::as_str));
        calculator.run(forms.join("\n")).ok()?;
        let own = Names::from_iter(read.into_iter().filter(|it| stage.global(it).is_some()));
        let state = |it: &Interpreter| {
            Some(Vec::from_iter(globals(it, &own).ok()?.into_iter().map(|it| it.written)))
        };
        let before = state(calculator)?;
        if asked.is_table {
            calculator.run(TABLE_WORDS).ok()?;
        }
        let count = calculator.defined_names().len();
        define(calculator, asked).ok()?;
        (!calculator.has_drawn()
            && calculator.take_output().is_empty()
            && state(calculator)? == before)
            .then_some(())?;
        // A form that gives nothing is there for its effect, as a definition is.
        let is_value = calculator.global::<Value>(name).is_ok_and(|it| it != Value::Nothing);
        (is_value && calculator.defined_names().len() == count + 1).then_some(())?;
        let is_read =
            |it: &str| it == name || !it.starts_with('%') && reached.contains(&without_accents(it));
        let is_shared =
            || Some(calculator.definitions_of(&is_read).ok()?.iter().any(|it| it.0.is_shared));
        (asked.may_share || !is_shared()?).then_some(())?;
        let (written, files) = calculator.definitions_of(&|it| it == name).ok()?.pop()?;
        // A procedure is code, which would only move.
        files.is_empty().then(|| Global::new((written, files)))
    }
}

fn define(calculator: &mut Interpreter, asked: &Question<'_>) -> Result<(), Error> {
    let mut value = asked.code;
    if asked.is_table {
        calculator.run(asked.code)?;
        while let Err(error) = calculator.run("(%work)") {
            is_its_own(&error).then_some(()).ok_or(error)?;
        }
        value = "(%table)";
    }
    calculator.run(format!("({} {} {value})", Id::DEFINE, asked.name)).map(drop)
}

/// Whether a calculation would fail in the same way in the goal.
fn is_its_own(error: &Error) -> bool {
    matches!(
        error.code(),
        "division-by-zero"
            | "wrong-type"
            | "wrong-value"
            | "wrong-count"
            | "out-of-range"
            | "depth-limit"
            | "program-error"
    )
}
