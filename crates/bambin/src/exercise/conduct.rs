//! What a program wrote and did, and the words with which goals read it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::{Actor, Builder, Context, Event, Position, Trace, Turn, Value};

#[derive(Default)]
pub(super) struct Conduct {
    output: String,
    actions: Vec<&'static str>,
    cells: Vec<Position>,
}

impl Conduct {
    pub(super) fn of(trace: &Trace) -> Self {
        let (start, coordinates) = (trace.start().turtle(), trace.start().coordinates());
        let (mut ahead, mut cells) = (start.facing, vec![start.at]);
        let name = |event: &Event| match *event {
            Event::Moved { actor: Actor::Turtle, from, to } => {
                cells.push(to);
                Some(
                    match [ahead, ahead.opposite()]
                        .map(|side| coordinates.neighbour(from, side) == to)
                    {
                        [true, _] => "avancer",
                        [_, true] => "revenir",
                        _ => "aller",
                    },
                )
            }
            Event::Turned { actor: Actor::Turtle, facing } => {
                let is_right = std::mem::replace(&mut ahead, facing).turned(Turn::Right) == facing;
                Some(if is_right { "tourner-droite" } else { "tourner-gauche" })
            }
            Event::Took { .. } => Some("prendre"),
            Event::Put { .. } => Some("poser"),
            _ => None,
        };
        let actions = trace.events().filter_map(name).collect();
        Self { output: trace.output().to_owned(), actions, cells }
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

const WORDS: [(&str, &str, Reader); 5] = [
    ("sortie", "Tout ce que le programme a écrit.", |conduct| conduct.output.as_str().into()),
    ("lignes-ecrites", "Les lignes que le programme a écrites.", Conduct::lines),
    ("actions", "Ce que la tortue a fait, dans l'ordre.", Conduct::action_symbols),
    ("nombre-d-actions", "Combien d'actions la tortue a faites.", |conduct| {
        conduct.actions.len().into()
    }),
    ("cases-visitees", "Les cases où la tortue est passée.", |conduct| {
        conduct.cells.clone().into()
    }),
];

pub(super) fn add_words(builder: Builder, conduct: &Rc<RefCell<Conduct>>) -> Builder {
    WORDS.into_iter().fold(builder, |builder, (name, help, read)| {
        let conduct = conduct.clone();
        builder.word(name, help, move |_: &mut Context<'_>| Ok(read(&conduct.borrow())))
    })
}
