//! What a program wrote and did, and the words with which goals read it.

use std::cell::RefCell;
use std::rc::Rc;

use bambin_core::Effect;
use bambin_messages::{MessageKey, key};

use super::expectation::Supposition;
use super::terms::Sought;
use super::writing::Writing;
use crate::{Actor, Builder, Context, Event, Language, Position, Trace, Turn, Value};

#[derive(Default)]
pub(super) struct Conduct {
    output: String,
    pub(super) spaces: Spaces,
    /// What `a-ecrit?` reads.
    pub(super) writing: Writing,
    /// If there is one, it replies for `a-ecrit?`.
    pub(super) supposition: Option<Supposition>,
    /// Whether `a-ecrit?` has been called.
    pub(super) was_searched: bool,
    /// Whether `sortie` or `lignes-ecrites` has been called.
    pub(super) was_read: bool,
    actions: Vec<&'static str>,
    cells: Vec<Position>,
}

/// How `lignes-ecrites` gives the runs of spaces within a line.
#[derive(Clone, Copy, Default)]
pub(super) enum Spaces {
    #[default]
    Single,
    AsWritten,
}

impl Conduct {
    /// `retreats` are the ranks of the events that `reculer` caused, which look like any step back.
    pub(super) fn of(trace: &Trace, retreats: &[usize]) -> Self {
        let (start, coordinates) = (trace.start().turtle(), trace.start().coordinates());
        let (mut ahead, mut cells) = (start.facing, vec![start.at]);
        let name = |(rank, event): (usize, &Event)| match event.effect() {
            Effect::Move { actor: Actor::Turtle, from, to } => {
                cells.push(to);
                Some(
                    match [ahead, ahead.opposite()]
                        .map(|side| coordinates.neighbour(from, side) == to)
                    {
                        [true, _] => "avancer",
                        [_, true] if retreats.binary_search(&rank).is_ok() => "reculer",
                        [_, true] => "revenir",
                        _ => "aller",
                    },
                )
            }
            Effect::Turn(Actor::Turtle, facing) => {
                let is_right = std::mem::replace(&mut ahead, facing).turned(Turn::Right) == facing;
                Some(if is_right { "tourner-droite" } else { "tourner-gauche" })
            }
            Effect::Take => Some("prendre"),
            Effect::Put => Some("poser"),
            Effect::Paint(Some(_)) => Some("peindre"),
            Effect::Paint(None) => Some("effacer"),
            Effect::Move { .. }
            | Effect::Turn(..)
            | Effect::Draw(_)
            | Effect::Add(_)
            | Effect::Remove(_)
            | Effect::Carry { .. }
            | Effect::AddWall(..)
            | Effect::RemoveWall(..)
            | Effect::Hit(_)
            | Effect::Tick
            | Effect::NewWorld(_)
            | Effect::State => None,
        };
        let actions = trace.events().enumerate().filter_map(name).collect();
        Self { output: trace.output().to_owned(), actions, cells, ..Self::default() }
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let spaced = |line: &str| match self.spaces {
            Spaces::Single => Vec::from_iter(line.split_whitespace()).join(" "),
            Spaces::AsWritten => line.to_owned(),
        };
        self.lines_as_written().map(spaced).collect()
    }

    fn lines_as_written(&self) -> impl Iterator<Item = &str> {
        self.output.lines().map(str::trim).filter(|line| !line.is_empty())
    }

    pub(super) fn has_read_runs_of_spaces(&self) -> bool {
        self.was_read && self.lines_as_written().ne(&self.lines())
    }

    /// What `a-ecrit?` reads of a trace. A reply ends its line, as on a screen.
    pub(super) fn screen(trace: &Trace) -> String {
        let (output, mut start) = (trace.output(), 0);
        let ends = trace.questions().iter().map(|question| question.written);
        let parts =
            ends.chain([output.len()]).map(|end| &output[std::mem::replace(&mut start, end)..end]);
        Vec::from_iter(parts).join("\n")
    }

    fn read(&mut self) -> &Self {
        self.was_read = true;
        self
    }

    fn has_written(&mut self, value: Value) -> bool {
        self.was_searched = true;
        match &mut self.supposition {
            Some(supposition) => supposition.reply(Sought::new(value)),
            None => self.writing.holds(&Sought::new(value)),
        }
    }

    fn action_symbols(&mut self) -> Value {
        Value::List(self.actions.iter().map(|name| Value::Symbol((*name).to_owned())).collect())
    }
}

type Reader = fn(&mut Conduct) -> Value;

const WORDS: [(&str, MessageKey, Reader); 5] = [
    ("sortie", key!("word-sortie"), |conduct| conduct.read().output.as_str().into()),
    ("lignes-ecrites", key!("word-lignes-ecrites"), |conduct| conduct.read().lines().into()),
    ("actions", key!("word-actions"), Conduct::action_symbols),
    ("nombre-d-actions", key!("word-nombre-d-actions"), |conduct| conduct.actions.len().into()),
    ("cases-visitees", key!("word-cases-visitees"), |conduct| conduct.cells.clone().into()),
];

pub(super) fn add_words(
    builder: Builder,
    conduct: &Rc<RefCell<Conduct>>,
    language: Language,
) -> Builder {
    let shared = conduct.clone();
    let has_written = move |_: &mut Context<'_>, value| Ok(shared.borrow_mut().has_written(value));
    let builder = builder.word("a-ecrit?", &key!("word-a-ecrit").text(language), has_written);
    WORDS.into_iter().fold(builder, |builder, (name, help, read)| {
        let conduct = conduct.clone();
        builder.word(name, &help.text(language), move |_: &mut Context<'_>| {
            Ok(read(&mut conduct.borrow_mut()))
        })
    })
}
