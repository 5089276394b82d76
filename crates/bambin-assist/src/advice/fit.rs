//! How badly a piece of code suits its place. Of several candidates, advice takes the cheapest.

use bambin_words::signature::{Gives, Signature, Slot};

pub(super) type Cost = u32;

/// Legal, and now and then meant.
pub(super) const RARE: Cost = 3;
/// Legal, or wrong in a way that says little about the code round it.
pub(super) const ODD: Cost = 6;
/// Hardly ever meant.
pub(super) const UNLIKELY: Cost = 15;
pub(super) const WRONG: Cost = 25;

/// What an item of a list is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Call(Gives),
    /// A number, or a name such as `nord` or `pomme`, with the place that it is made for.
    Constant(Slot),
    Text,
    Datum,
    Variable,
    /// The name of a procedure, without brackets.
    Procedure,
    /// The name of a special form, without brackets.
    Form,
    Unknown,
}

pub(super) fn misfit(slot: Slot, sort: Sort) -> Cost {
    match (slot, sort) {
        (Slot::Data, _) | (Slot::Header, Sort::Call(_)) => 0,
        (Slot::Bindings | Slot::Binding | Slot::Clause, Sort::Call(_)) => 0,
        (Slot::Bindings | Slot::Binding | Slot::Clause, _) => WRONG,

        (Slot::Header | Slot::NewName, Sort::Unknown | Sort::Variable) => 0,
        (Slot::Header | Slot::NewName, Sort::Constant(Slot::Number)) => WRONG,
        (Slot::Header | Slot::NewName, Sort::Constant(_) | Sort::Procedure | Sort::Form) => ODD,
        (Slot::Header | Slot::NewName, _) => WRONG,
        (Slot::Variable, Sort::Variable) => 0,
        (Slot::Variable, Sort::Unknown) => ODD,
        (Slot::Variable, _) | (_, Sort::Form) => WRONG,
        (_, Sort::Unknown) => ODD,

        (Slot::Action, Sort::Call(Gives::Nothing | Gives::Unknown)) => 0,
        (Slot::Action, Sort::Call(_)) => RARE,
        (Slot::Action, Sort::Procedure) => WRONG,
        (Slot::Action, _) => ODD,
        (Slot::Step | Slot::Value, Sort::Procedure) => ODD,
        (Slot::Value, Sort::Call(Gives::Nothing)) => UNLIKELY,
        (Slot::Step | Slot::Value, _) => 0,

        (_, Sort::Call(Gives::Nothing)) => WRONG,
        (_, Sort::Variable | Sort::Call(Gives::Unknown)) => 0,
        (Slot::Condition, Sort::Call(Gives::Answer) | Sort::Datum) => 0,
        (Slot::Condition, Sort::Call(Gives::Value)) => RARE,
        (Slot::Number, Sort::Datum) => UNLIKELY,
        (_, Sort::Call(Gives::Value) | Sort::Datum) => 0,
        (Slot::Way, Sort::Constant(Slot::Side | Slot::Direction)) => 0,
        (slot, Sort::Constant(own)) if slot == own => 0,
        _ => UNLIKELY,
    }
}

/// The cost of one operand of a call, counted from 0.
pub(super) fn operand_misfit(signature: &Signature, index: usize, sort: Sort) -> Cost {
    match (signature.slot(index), sort) {
        (Some(slot), _) => misfit(slot, sort),
        (None, _) if index > signature.arity.most => RARE,
        (None, Sort::Call(_)) if signature.is_built_in => WRONG,
        (None, Sort::Call(_)) => UNLIKELY,
        // As much as it would cost outside the call: `(avancer 3)` is no matter of brackets.
        (None, _) => misfit(Slot::Action, sort),
    }
}

/// The cost of a call that ends after so many operands.
pub(super) fn shortfall(signature: &Signature, count: usize) -> Cost {
    match count < signature.arity.least {
        true if signature.is_built_in => WRONG,
        true => UNLIKELY,
        false => 0,
    }
}

/// The cost of a whole call that stands in `place`.
pub(super) fn call_misfit(signature: &Signature, operands: &[Sort], place: Slot) -> Cost {
    let costs = operands.iter().enumerate().map(|(at, sort)| operand_misfit(signature, at, *sort));
    let surplus = if operands.len() > signature.arity.most { ODD } else { 0 };
    costs.sum::<Cost>()
        + surplus
        + shortfall(signature, operands.len())
        + misfit(place, Sort::Call(signature.gives))
}
