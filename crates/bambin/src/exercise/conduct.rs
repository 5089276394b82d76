//! What a program wrote and did, and the words with which goals read it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use bambin_core::Effect;
use bambin_messages::{MessageKey, key};

use super::writing::Writing;
use crate::{Actor, Builder, Context, Event, Language, Position, Trace, Turn, Value};

#[derive(Default)]
pub(super) struct Conduct {
    output: String,
    writing: OnceCell<Writing>,
    actions: Vec<&'static str>,
    cells: Vec<Position>,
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
        Self { output: trace.output().to_owned(), writing: OnceCell::new(), actions, cells }
    }

    fn lines(&self) -> Value {
        self.output
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .into()
    }

    fn action_symbols(&self) -> Value {
        Value::List(self.actions.iter().map(|name| Value::Symbol((*name).to_owned())).collect())
    }
}

type Reader = fn(&Conduct) -> Value;

const WORDS: [(&str, MessageKey, Reader); 5] = [
    ("sortie", key!("word-sortie"), |conduct| conduct.output.as_str().into()),
    ("lignes-ecrites", key!("word-lignes-ecrites"), Conduct::lines),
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
    let has_written = move |_: &mut Context<'_>, value: Value| {
        let conduct = shared.borrow();
        Ok(conduct.writing.get_or_init(|| Writing::new(&conduct.output)).holds(&value))
    };
    let builder = builder.word("a-ecrit?", &key!("word-a-ecrit").text(language), has_written);
    WORDS.into_iter().fold(builder, |builder, (name, help, read)| {
        let conduct = conduct.clone();
        builder.word(name, &help.text(language), move |_: &mut Context<'_>| {
            Ok(read(&conduct.borrow()))
        })
    })
}
