//! Bambin's own forms. Their conditions also take `()`, `rien` and `non` as false.

use bambin_messages::message;

use super::Lowered;
use super::conditionals::{branches, truth};
use super::definitions::procedure;
use crate::datum::Datum;
use crate::lowering::procedure::Parameters;
use crate::lowering::{Call, Callee, Clause, Expr, Form, Loop, Lowering, Turns, Use, syntax_error};
use crate::runtime::{Destination, Keyword};
use crate::stack::collect_flat;
use crate::syntax::{Shape, Syntax};
use crate::{Error, Id};

impl Lowering<'_> {
    /// An expression that gives a boolean.
    fn condition(&mut self, syntax: &Syntax, form: &Form<'_>) -> Lowered {
        let test = match self.value(syntax, form.scope)? {
            Expr::Call(call) if is_native(&call) => Expr::Call(as_condition(call)),
            value => Expr::native("%condition", vec![value], &syntax.span),
        };
        Ok(self.tested(test, syntax, form))
    }

    fn loop_(
        &mut self,
        form: &Form<'_>,
        actions: &[Syntax],
        turns: impl FnOnce(&mut Self) -> Result<Turns, Error>,
    ) -> Lowered {
        let before = self.nodes;
        let turns = turns(self)?;
        if let Some(text) =
            actions.iter().find(|action| matches!(action.shape, Shape::Literal(Datum::StringV(_))))
        {
            self.runtime.warn(syntax_error(message!("idle-text"), &text.span));
        }
        let body = self.body(actions, form.scope, Use::Effect)?;
        // However it is written, a turn that is one bare call costs only that call.
        let is_bare = matches!((&turns, &body), (Turns::Count(_), Expr::Call(call)) if call.arguments.is_empty());
        let size = if is_bare { 0 } else { self.nodes - before };
        Ok(Expr::Loop(Box::new(Loop { turns, body, until: None, size, span: form.span.clone() })))
    }
}

fn is_native(call: &Call) -> bool {
    matches!(call.callee, Callee::Word(..)) && call.destination == Destination::Operand
}

/// `(pas (peut-avancer?))` has the price and the place of its question alone.
fn as_condition(mut call: Box<Call>) -> Box<Call> {
    call.destination = Destination::Condition;
    if let (Callee::Word(word, _), [Expr::Call(question)]) = (&call.callee, &call.arguments[..])
        && word.id() == Id::PAS
        && is_native(question)
    {
        (call.is_negation, call.span) = (true, question.span.clone());
    }
    call
}

pub(super) fn repeter(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let count = match form.operands {
        [] => return Err(form.malformed()),
        [only] if only.items().is_some() => return Err(missing_count(form)),
        [_] => return Err(syntax_error(message!("nothing-to-repeat"), form.span)),
        [count, ..] => count,
    };
    lowering.loop_(form, &form.operands[1..], |this| match this.value(count, form.scope)? {
        Expr::Call(call) if matches!(&call.callee, Callee::Word(word, _) if word.is_action()) => {
            Err(missing_count(form))
        }
        count @ Expr::Constant(Datum::IntV(0..)) => Ok(Turns::Count(count)),
        count => Ok(Turns::Count(Expr::native("%count", vec![count], form.span))),
    })
}

fn missing_count(form: &Form<'_>) -> Error {
    syntax_error(message!("missing-count", action = form.operands[0].span.text()), form.span)
}

pub(super) fn tant_que(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let (test, actions) = form.operands.split_first().ok_or_else(|| form.malformed())?;
    lowering.loop_(form, actions, |this| this.condition(test, form).map(Turns::While))
}

pub(super) fn jusqu_a(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let (test, actions) = form.operands.split_first().ok_or_else(|| form.malformed())?;
    lowering.loop_(form, actions, |this| {
        Ok(Turns::While(Expr::branch(this.condition(test, form)?, truth(false), truth(true))))
    })
}

pub(super) fn toujours(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    if form.operands.is_empty() {
        return Err(form.malformed());
    }
    lowering.loop_(form, form.operands, |_| Ok(Turns::While(truth(true))))
}

pub(super) fn augmenter_diminuer(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let ([target] | [target, _]) = form.operands else { return Err(form.malformed()) };
    let word = if form.keyword() == Keyword::Augmenter { "%augmenter" } else { "%diminuer" };
    lowering.set_variable(target, form, |this| {
        Ok(Expr::native(word, this.values(form.operands, form.scope)?, form.span))
    })
}

pub(super) fn si(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    match form.operands {
        [test, _] | [test, _, _] => {
            let test = lowering.condition(test, form)?;
            branches(lowering, form, test)
        }
        [] | [_] => Err(syntax_error(message!("si-too-short"), form.span)),
        all => {
            let is_filler = |operand: &&Syntax| {
                operand.name().is_some_and(|name| ["alors", "sinon"].contains(&&**name.text()))
            };
            Err(match all.iter().find(is_filler) {
                Some(filler) => syntax_error(
                    message!("si-with-filler", text = filler.span.text()),
                    &filler.span,
                ),
                None => syntax_error(message!("si-too-long"), form.span),
            })
        }
    }
}

/// `et` and `ou`: the first condition that settles the answer ends them.
pub(super) fn et_ou(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let is_ou = form.keyword() == Keyword::Ou;
    let clauses = collect_flat(form.operands, |operand| {
        let test = lowering.condition(operand, form)?;
        let test = if is_ou { test } else { Expr::branch(test, truth(false), truth(true)) };
        Ok::<_, Error>(Clause { test, receiver: None, then: truth(is_ou) })
    });
    Ok(Expr::Choice(clauses?, Box::new(truth(!is_ou))))
}

/// A taught word is global wherever it is taught.
pub(super) fn apprendre(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let (target, actions) = form.operands.split_first().ok_or_else(|| form.malformed())?;
    let (name, parameters) = Parameters::with_name(target).unwrap_or((target, Parameters::NONE));
    let name =
        name.name().ok_or_else(|| syntax_error(message!("apprendre-without-name"), &name.span))?;
    if actions.is_empty() {
        return Err(syntax_error(message!("nothing-to-learn", name = &**name.text()), form.span));
    }
    lowering
        .global_definition(name, form, |this| {
            procedure(this, parameters, actions, Use::Result, form)
        })
        .map(|expr| lowering.stored(expr, name, form))
}

pub(super) fn creer_objet(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let [operand] = form.operands else { return Err(form.malformed()) };
    let name = written_name(operand).ok_or_else(|| form.malformed_at(&operand.span))?;
    lowering.runtime.globals.add_spellings(name.text());
    // An object is the world's, even if a module creates it.
    let module = lowering.module.take();
    let definition = lowering.global_definition(name, form, |this| {
        Ok(Expr::native(
            "%object",
            vec![Expr::Constant(this.runtime.symbol(name.text())?)],
            form.span,
        ))
    });
    lowering.module = module;
    definition
}

/// The word is not evaluated, so that `(aide repeter)` works.
pub(super) fn aide(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let topic = match form.operands {
        [] => None,
        [Syntax { shape: Shape::Literal(text @ Datum::StringV(_)), .. }] => Some(text.clone()),
        [operand] => {
            let name = written_name(operand).or_else(|| operand.items()?.first()?.name());
            Some(lowering.runtime.symbol(name.ok_or_else(|| form.malformed())?.text())?)
        }
        _ => return Err(form.malformed()),
    };
    Ok(Expr::native("%help", topic.into_iter().map(Expr::Constant).collect(), form.span))
}

/// `pomme` or `'pomme`.
fn written_name(syntax: &Syntax) -> Option<&crate::syntax::Name> {
    match syntax.items() {
        Some([mark, name]) if mark.name().is_some_and(|mark| **mark.text() == Id::QUOTE) => {
            name.name()
        }
        _ => syntax.name(),
    }
}
