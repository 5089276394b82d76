//! In a stretch, the call of a word that has a shortcut tries that first.

use super::Assembler;
use crate::Word;
use crate::datum::Datum;
use crate::lowering::Expr;
use crate::machine::operation::{Attempt, Operand, Operation};
use crate::runtime::{Destination, Shortcut, Site, Target};

impl Assembler<'_> {
    /// The shortcut that a call of the word can take here.
    pub(super) fn shortcut_of(
        &self,
        word: &Word,
        arguments: usize,
        destination: Destination,
    ) -> Option<Shortcut> {
        word.entry()?.shortcut.filter(|shortcut| {
            self.procedure.stretch.is_some()
                && shortcut.arguments() == arguments
                && (shortcut.gives_boolean() || destination != Destination::Condition)
        })
    }

    /// The last arguments are not pushed if they are small integers, or already in slots.
    #[inline(never)]
    pub(super) fn call_by_shortcut(
        &mut self,
        shortcut: Shortcut,
        site: Site,
        mut arguments: Vec<Expr>,
    ) {
        let result = small(self.next_slot());
        let mut operands = [result, result + 1].map(Operand::Slot);
        let mut pushed = arguments.len();
        while let Some(last) = pushed.checked_sub(1)
            && let Some(operand) = self.operand(&arguments[last], last)
        {
            (operands[last], pushed) = (operand, last);
        }
        arguments.drain(..pushed).for_each(|argument| self.expression(argument, false));
        let [Operand::Slot(first), second] = operands else { unreachable!("see `operand`") };
        if let Operand::Integer(integer) = second {
            // Code counts for the same memory in a stretch as outside, where the integer has a site.
            self.add_site(Site::new(None, Target::Atom(Datum::IntV(integer.into()))));
        }
        let operation = |site| {
            let attempt = Attempt { site, first, result };
            match shortcut {
                Shortcut::Arithmetic(work) => Operation::Arithmetic(attempt, second, work),
                Shortcut::Comparison(order) => Operation::Comparison(attempt, second, order),
                Shortcut::Predicate(holds) => Operation::Predicate(attempt, holds),
                Shortcut::Selector(part) => Operation::Selector(attempt, part),
            }
        };
        self.word_call(operation, site);
    }

    /// The first argument is always in a slot.
    fn operand(&self, argument: &Expr, rank: usize) -> Option<Operand> {
        match argument {
            Expr::Constant(Datum::IntV(integer)) if rank > 0 => {
                i16::try_from(*integer).ok().map(Operand::Integer)
            }
            _ => self.slot_of_value(argument).map(|slot| Operand::Slot(small(slot))),
        }
    }
}

fn small(slot: usize) -> u8 {
    u8::try_from(slot).expect("a stretch has few slots")
}
