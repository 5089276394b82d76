//! What a program wrote and did, and the words with which goals read it.

use std::sync::Arc;

use bambin_core::Effect;
use bambin_messages::{MessageKey, key};

use super::expectation::AssumedReplies;
use super::terms::Sought;
use super::writing::Writing;
use crate::sharing::HostCell;
use crate::{
    ActKind, Actor, Builder, Context, Event, Id, Language, Position, Refusal, Trace, Turn, Value,
};

#[derive(Default)]
pub(super) struct RunRecord {
    output: String,
    pub(super) spaces: Spaces,
    /// What `a-ecrit?` reads.
    pub(super) writing: Writing,
    /// While a goal is being explored, the replies that `a-ecrit?` gives without reading the output.
    pub(super) assumed: Option<AssumedReplies>,
    /// Whether `a-ecrit?` has been called.
    pub(super) was_searched: bool,
    /// Whether `sortie` or `lignes-ecrites` has been called.
    pub(super) was_read: bool,
    /// Whether any of the words that tell of the run has been called.
    pub(super) was_used: bool,
    actions: Vec<Id>,
    cells: Vec<Position>,
}

/// How `lignes-ecrites` gives the runs of spaces within a line.
#[derive(Clone, Copy, Default)]
pub(super) enum Spaces {
    #[default]
    Single,
    AsWritten,
}

impl RunRecord {
    pub(super) fn of(trace: &Trace) -> Self {
        let (start, coordinates) = (trace.start().turtle(), trace.start().coordinates());
        let (mut ahead, mut cells) = (start.facing, vec![start.at]);
        let name = |event: &Event| match event.effect() {
            // Goals name a move by where it leads, so `(aller devant)` counts as `avancer`.
            Effect::Move { actor: Actor::Turtle, from, to } => {
                cells.push(to);
                let leads = |side| coordinates.neighbour(from, side) == to;
                Some(match event.act().map(|act| act.kind) {
                    Some(ActKind::Retreat) => Id::RECULER,
                    _ if leads(ahead) => Id::AVANCER,
                    _ if leads(ahead.opposite()) => Id::REVENIR,
                    _ => Id::ALLER,
                })
            }
            Effect::Turn(Actor::Turtle, facing) => {
                let is_right = std::mem::replace(&mut ahead, facing).turned(Turn::Right) == facing;
                Some(if is_right { Id::TOURNER_DROITE } else { Id::TOURNER_GAUCHE })
            }
            Effect::Travel { .. } | Effect::Rotate => Some(word_on_sheet(event)),
            Effect::Take => Some(Id::PRENDRE),
            Effect::Put => Some(Id::POSER),
            Effect::Paint(Some(_)) => Some(Id::PEINDRE),
            Effect::Paint(None) => Some(Id::EFFACER),
            Effect::Move { .. }
            | Effect::Turn(..)
            | Effect::Draw(_)
            | Effect::Ink(_)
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
        let actions = trace.events().filter_map(name).collect();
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

    fn used(&mut self) -> &mut Self {
        self.was_used = true;
        self
    }

    fn read(&mut self) -> &Self {
        self.was_read = true;
        self
    }

    fn has_written(&mut self, value: Value) -> bool {
        self.was_searched = true;
        match &mut self.assumed {
            Some(assumed) => assumed.reply(Sought::new(value)),
            None => self.writing.holds(&Sought::new(value)),
        }
    }

    fn action_symbols(&mut self) -> Value {
        Value::List(self.actions.iter().map(|id| Value::Symbol(id.to_string())).collect())
    }
}

fn word_on_sheet(event: &Event) -> Id {
    match (event.act().map(|act| act.kind), event) {
        (Some(ActKind::Advance), _) => Id::AVANCER,
        (Some(ActKind::Retreat), _) => Id::RECULER,
        (Some(ActKind::GoBack), _) => Id::REVENIR,
        (_, Event::Rotated { side: Some(Turn::Left), .. }) => Id::TOURNER_GAUCHE,
        (_, Event::Rotated { side: Some(_), .. }) => Id::TOURNER_DROITE,
        (_, Event::Rotated { .. }) => Id::S_ORIENTER,
        _ => Id::ALLER_A,
    }
}

type Reader = fn(&mut RunRecord) -> Value;

const WORDS: [(&str, MessageKey, Reader); 4] = [
    ("sortie", key!("word-sortie"), |record| record.read().output.as_str().into()),
    ("lignes-ecrites", key!("word-lignes-ecrites"), |record| record.read().lines().into()),
    ("actions", key!("word-actions"), RunRecord::action_symbols),
    ("nombre-d-actions", key!("word-nombre-d-actions"), |record| record.actions.len().into()),
];

pub(super) fn add_words(
    builder: Builder,
    record: &Arc<HostCell<RunRecord>>,
    language: Language,
) -> Builder {
    let shared = record.clone();
    let has_written = move |_: &mut Context<'_>, value| Ok(shared.lock().used().has_written(value));
    let builder = builder.word("a-ecrit?", &key!("word-a-ecrit").text(language), has_written);
    let builder = WORDS.into_iter().fold(builder, |builder, (name, help, read)| {
        let record = record.clone();
        builder.word(name, &help.text(language), move |_: &mut Context<'_>| {
            Ok(read(record.lock().used()))
        })
    });
    let record = record.clone();
    let visited = move |context: &mut Context<'_>| match context.world().sheet() {
        Some(_) => Err(Refusal::NoCells.into()),
        None => Ok(record.lock().used().cells.clone()),
    };
    builder.word("cases-visitees", &key!("word-cases-visitees").text(language), visited)
}
