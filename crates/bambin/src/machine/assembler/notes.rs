//! The code through which an explained run records its details. Other runs have none of it.

use super::Assembler;
use crate::Span;
use crate::lowering::{Call, Callee, Expr, Local, Title};
use crate::machine::operation::Operation;
use crate::runtime::{Note, Point};
use crate::sharing::Shared;

/// How many parameters of a procedure, and how many of its outer variables, are shown.
const MOST_SHOWN: usize = 16;

/// A note to come after an expression, and the local variable that it names.
pub(super) type ValueNote = (Point, Span, Option<Local>);

impl Assembler<'_> {
    /// `None` unless this code is explained, and there is room.
    pub(super) fn add_note(&mut self, point: Point, span: Option<Span>) -> Option<usize> {
        let note = Note { point, span, level: self.level };
        self.notes.as_mut().filter(|_| self.is_located)?.add(note, &self.limits)
    }

    /// Shows a note the value in the slot `at`, which is the top of the stack, and leaves it there.
    ///
    /// After a tail call of a procedure it never runs: the end of the caller's own call stands in.
    pub(super) fn note_value(&mut self, at: usize, (point, span, local): ValueNote) {
        if let Some(note) = self.add_note(point, Some(span)) {
            self.call_note(note, at, local.as_slice());
        }
    }

    /// A note between two expressions.
    pub(super) fn note(&mut self, note: Option<usize>, locals: &[Local]) {
        let Some(note) = note else { return };
        self.emit(Operation::Void);
        self.call_note(note, self.procedure.height, locals);
        self.emit(Operation::Drop);
    }

    pub(super) fn call_note(&mut self, note: usize, at: usize, locals: &[Local]) {
        locals.iter().for_each(|local| self.push_variable(*local));
        let height = std::mem::replace(&mut self.procedure.height, at + 1 + locals.len());
        self.emit(Operation::Note { note: note as u32, locals: locals.len() as u8 });
        self.procedure.height = height;
    }

    /// Notes a new variable if it is shown, and tells whether it is.
    pub(super) fn note_binding(&mut self, local: Local, point: fn(Shared<str>) -> Point) -> bool {
        let variable = &self.variables[local];
        let Some(place) = variable.place.clone() else { return false };
        let note = self.add_note(point(variable.name.clone()), Some(place));
        self.note(note, &[local]);
        true
    }

    pub(super) fn note_entry(&mut self, title: Title, parameters: &[Local], captures: &[Local]) {
        let Title::Word(word) = title else {
            parameters.iter().for_each(|local| _ = self.note_binding(*local, Point::Step));
            return;
        };
        let [parameters, captures] = [parameters, captures].map(|locals| {
            let shown = locals.iter().filter(|local| self.variables[**local].place.is_some());
            Vec::from_iter(shown.copied().take(MOST_SHOWN))
        });
        let locals = [&parameters[..], &captures].concat();
        let names = locals.iter().map(|local| self.variables[*local].name.clone()).collect();
        let note = self.add_note(Point::Enter { word, names, parameters: parameters.len() }, None);
        self.note(note, &locals);
    }

    /// The note after a sensor, or after a word such as `vector-set!` on a variable.
    #[inline(never)]
    pub(super) fn note_after(&self, call: &Call) -> Option<Box<ValueNote>> {
        let (Some(_), Callee::Word(word, Some(_))) = (&self.notes, &call.callee) else {
            return None;
        };
        let (point, local) = match call.arguments.first() {
            _ if call.is_sensor() => (Point::Sensor, None),
            _ if !word.name().ends_with('!') => return None,
            Some(Expr::Global(slot, ..)) => (Point::ChangeGlobal(*slot), None),
            Some(Expr::Local(local, _)) if self.variables[*local].place.is_some() => {
                (Point::Assign(self.variables[*local].name.clone()), Some(*local))
            }
            _ => return None,
        };
        Some(Box::new((point, call.span.clone(), local)))
    }
}
