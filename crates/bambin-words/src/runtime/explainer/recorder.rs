//! Turns the notes that a run reaches into details.
//!
//! Each detail points at the call, the turn or the local variable that it lies within, so what is
//! in progress is a chain through the trace. `Calls` holds its end, and a continuation restores it.

use steel::gc::shared::ShareableMut;

use super::{Note, Point, Record, budget};
use crate::Span;
use crate::datum::{Datum, glimpse, is_procedure, is_unassigned};
use crate::runtime::heap::identity;
use crate::runtime::{Calls, GlobalSlot, Globals, Runtime, Sites};
use crate::trace::{Detail, DetailKind, Trace, Variable, quote};

pub(super) struct Recorder<'a> {
    record: &'a mut Record,
    trace: &'a mut Trace,
    calls: &'a mut Calls,
    globals: &'a Globals,
    sites: &'a Sites,
    budget: usize,
}

impl<'a> Recorder<'a> {
    /// `None` once the details have stopped, and while the procedure of a macro runs.
    #[inline]
    pub(super) fn of(runtime: &'a mut Runtime) -> Option<(Self, &'a [Note])> {
        let (explainer, trace) = (runtime.explainer.as_mut()?, runtime.stage.trace.as_mut()?);
        if trace.is_cut() || runtime.lowering_depth > 0 {
            return None;
        }

        let recorder = Self {
            record: &mut explainer.record,
            trace,
            calls: &mut runtime.calls,
            globals: &runtime.globals,
            sites: &runtime.sites,
            budget: budget(&runtime.limits),
        };
        Some((recorder, &explainer.notes.notes))
    }

    pub(super) fn reach(&mut self, note: &Note, values: &[Datum]) {
        let (value, locals) = (&values[0], &values[1..]);
        let kind = match &note.point {
            Point::Sensor | Point::Unused if matches!(value, Datum::Void) => None,
            Point::Test => Some(answered(&Datum::BoolV(value.is_truthy()))),
            Point::Sensor => Some(answered(value)),
            Point::Unused => Some(DetailKind::Unused { value: glimpse(value) }),
            Point::Turn => Some(self.next_turn(note.level, value)),
            Point::End => return self.end_level(note.level),
            Point::DefineGlobal(slot) => self.global(*slot, true),
            Point::ChangeGlobal(slot) => self.global(self.globals.leader(*slot), false),
            Point::Step(name) if self.turn_at(note.level).is_some() => self.step(name, &locals[0]),
            Point::Bind(name) | Point::Step(name) => self.bind(name, &locals[0]),
            Point::Assign(name) => self.assign(name, &locals[0]),
            Point::Enter { word, names, parameters } => {
                let (given, outer) = locals.split_at(*parameters);
                let given = names.iter().zip(given).map(|(name, it)| self.new_local(name, it));
                let arguments = given.collect();
                let outer = names[*parameters..].iter().zip(outer);
                let outer = outer.filter_map(|(name, local)| self.outer(name, local)).collect();
                let call = self.sites.span_at(self.calls.here).cloned();
                let kind = DetailKind::Called { word: quote(word), arguments, outer };
                return self.push(kind, call, note.level);
            }
        };
        if let Some(kind) = kind {
            self.push(kind, note.span.clone(), note.level);
        }
    }

    /// Ends the word that was called at this depth, and each that it called as its last act.
    pub(super) fn leave_call(&mut self, value: &Datum) {
        let depth = self.calls.depth();
        while let Some((at, detail)) = self.innermost().filter(|(at, _)| self.depth(*at) >= depth) {
            let ending = match &detail.kind {
                DetailKind::Called { word, .. } => Some((word.clone(), detail.span.clone())),
                _ => None,
            };
            self.close(at);
            if let Some((word, span)) = ending {
                let value = (!matches!(value, Datum::Void)).then(|| glimpse(value));
                self.push(DetailKind::Returned { word, value }, span, 0);
            }
        }
        self.note_scope();
    }

    /// Tells the trace where the run now is, unless its last detail does.
    pub(super) fn note_scope(&mut self) {
        let details = self.trace.details();
        let told = details
            .last()
            .and_then(|last| if last.opens() { Some(details.len() - 1) } else { last.within });
        if told != self.innermost().map(|(at, _)| at) {
            self.push(DetailKind::Left, None, 0);
        }
    }

    fn end_level(&mut self, level: u32) {
        while let Some((at, detail)) = self.innermost()
            && !matches!(detail.kind, DetailKind::Called { .. })
            && self.record.nesting[at] >= (self.calls.depth(), level)
        {
            self.close(at);
        }
        self.note_scope();
    }

    fn innermost(&self) -> Option<(usize, &Detail)> {
        let at = self.calls.detail?.checked_sub(self.record.first)?;
        Some((at, self.trace.details().get(at)?))
    }

    fn depth(&self, at: usize) -> usize {
        self.record.nesting[at].0
    }

    fn close(&mut self, at: usize) {
        self.calls.detail = self.trace.details()[at].within.map(|at| self.record.first + at);
    }

    fn push(&mut self, kind: DetailKind, span: Option<Span>, level: u32) {
        let within = self.innermost().map(|(at, _)| at);
        let Some(detail) = self.trace.add_detail(kind, span, within, self.budget) else { return };
        if detail.opens() {
            self.calls.detail = Some(self.record.first + self.record.nesting.len());
        }
        self.record.nesting.push((self.calls.depth(), level));
    }

    /// The turn that the loop of that level has just finished: its rank, its number and its total.
    fn turn_at(&self, level: u32) -> Option<(usize, u64, Option<u64>)> {
        let (at, detail) = self.innermost()?;
        let DetailKind::Turn { number, total } = detail.kind else { return None };
        (self.record.nesting[at] == (self.calls.depth(), level)).then_some((at, number, total))
    }

    fn next_turn(&mut self, level: u32, left: &Datum) -> DetailKind {
        if let Some((at, number, total)) = self.turn_at(level) {
            self.close(at);
            return DetailKind::Turn { number: number + 1, total };
        }
        let total = if let Datum::IntV(left) = left { u64::try_from(*left).ok() } else { None };
        DetailKind::Turn { number: 1, total }
    }

    /// A word that the program teaches is not shown as a variable.
    fn global(&mut self, slot: GlobalSlot, is_definition: bool) -> Option<DetailKind> {
        let (value, known) = (self.globals.value(slot)?, self.record.globals.get(&slot).copied());
        if known.is_none() && is_procedure(value) {
            return None;
        }
        let id = known.unwrap_or_else(|| self.new_id());
        self.record.globals.insert(slot, id);
        let variable =
            Variable { is_global: true, ..local(id, &self.globals.get(slot).name, value) };
        Some(if is_definition && known.is_none() {
            DetailKind::Defined { variable }
        } else {
            DetailKind::Changed { variable }
        })
    }

    fn new_id(&mut self) -> usize {
        self.record.variables += 1;
        self.record.variables
    }

    fn new_local(&mut self, name: &str, place: &Datum) -> Variable {
        let id = self.new_id();
        self.record.cells.extend(address(place).map(|cell| (cell, id)));
        local(id, name, place)
    }

    fn bind(&mut self, name: &str, place: &Datum) -> Option<DetailKind> {
        if is_shown(place) {
            return Some(DetailKind::Defined { variable: self.new_local(name, place) });
        }
        // A dead cell may have had this address.
        self.record.cells.remove(&address(place)?);
        None
    }

    fn step(&mut self, name: &str, place: &Datum) -> Option<DetailKind> {
        let id = self.id_in_sight(name)?;
        self.record.cells.extend(address(place).map(|cell| (cell, id)));
        Some(DetailKind::Changed { variable: local(id, name, place) })
    }

    fn assign(&mut self, name: &str, place: &Datum) -> Option<DetailKind> {
        let id = match address(place) {
            Some(cell) => self.record.cells.get(&cell).copied(),
            None => Some(self.id_in_sight(name)?),
        };
        match id {
            Some(id) => Some(DetailKind::Changed { variable: local(id, name, place) }),
            None => self.bind(name, place),
        }
    }

    fn outer(&mut self, name: &str, place: &Datum) -> Option<Variable> {
        match address(place).and_then(|cell| self.record.cells.get(&cell)) {
            Some(id) => Some(local(*id, name, place)),
            None => is_shown(place).then(|| self.new_local(name, place)),
        }
    }

    /// The innermost word's variable of that name.
    fn id_in_sight(&self, name: &str) -> Option<usize> {
        let (details, name) = (self.trace.details(), quote(name));
        for at in std::iter::successors(Some(self.innermost()?.0), |at| details[*at].within) {
            let found = details[at].variables().rfind(|variable| variable.name == name);
            if found.is_some() || matches!(details[at].kind, DetailKind::Called { .. }) {
                return found.map(|variable| variable.id);
            }
        }
        None
    }
}

fn answered(value: &Datum) -> DetailKind {
    DetailKind::Answered { answer: glimpse(value) }
}

/// `place` is a local variable's value, or its cell if it has one.
fn content(place: &Datum) -> Datum {
    if let Datum::Boxed(cell) = place { cell.read().clone() } else { place.clone() }
}

fn address(place: &Datum) -> Option<usize> {
    identity(place).filter(|_| matches!(place, Datum::Boxed(_))).map(|(address, _)| address)
}

fn is_shown(place: &Datum) -> bool {
    let value = content(place);
    !is_procedure(&value) && !is_unassigned(&value)
}

fn local(id: usize, name: &str, place: &Datum) -> Variable {
    Variable { id, name: quote(name), value: glimpse(&content(place)), is_global: false }
}
