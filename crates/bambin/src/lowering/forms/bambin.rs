//! Bambin's own forms. Their conditions also take `()`, `rien` and `non` as false.

use super::Lowered;
use super::conditionals::{branches, truth};
use crate::datum::Datum;
use crate::host::Position;
use crate::lowering::procedure::Parameters;
use crate::lowering::{Call, Callee, Clause, Expr, Form, Loop, Lowering, Turns, Use};
use crate::syntax::{Shape, Syntax};
use crate::{Error, Group};

impl Lowering<'_> {
    /// An expression that gives a boolean.
    fn condition(&mut self, syntax: &Syntax, form: &Form<'_>) -> Lowered {
        Ok(match self.value(syntax, form.scope)? {
            Expr::Call(call) if is_native(&call) => Expr::Call(as_condition(call)),
            value => Expr::native("%condition", vec![value], &syntax.span),
        })
    }

    fn loop_(
        &mut self,
        form: &Form<'_>,
        turns: impl FnOnce(&mut Self) -> Result<Turns, Error>,
    ) -> Lowered {
        let before = self.nodes;
        let turns = turns(self)?;
        let actions = &form.operands[1..];
        if let Some(text) =
            actions.iter().find(|action| matches!(action.shape, Shape::Literal(Datum::StringV(_))))
        {
            self.host.warn(form.fault("idle-text", &text.span));
        }
        let body = self.body(actions, form.scope, Use::Effect)?;
        Ok(Expr::Loop(Box::new(Loop {
            turns,
            body,
            size: self.nodes - before,
            span: form.span.clone(),
        })))
    }
}

fn is_native(call: &Call) -> bool {
    matches!(call.callee, Callee::Word(..)) && call.position == Position::Operand
}

/// `(pas (peut-avancer?))` becomes one call.
fn as_condition(mut call: Box<Call>) -> Box<Call> {
    call.position = Position::Condition;
    if let (Callee::Word(word, Some(slot)), [Expr::Call(inner)]) =
        (&call.callee, &mut call.arguments[..])
        && word.name() == "pas"
        && word.group() == Group::Control
        && is_native(inner)
    {
        inner.position = Position::NegatedCondition(*slot);
        if let Some(Expr::Call(inner)) = call.arguments.pop() {
            return inner;
        }
    }
    call
}

pub(crate) fn repeter(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let count = match form.operands {
        [] => return Err(form.malformed()),
        [only] if only.items().is_some() => return Err(missing_count(form)),
        [_] => return Err(form.fault("nothing-to-repeat", form.span)),
        [count, ..] => count,
    };
    lowering.loop_(form, |this| match this.value(count, form.scope)? {
        Expr::Call(call) if matches!(&call.callee, Callee::Word(word, _) if word.is_action()) => {
            Err(missing_count(form))
        }
        count @ Expr::Constant(Datum::IntV(0..)) => Ok(Turns::Count(count)),
        count => Ok(Turns::Count(Expr::native("%count", vec![count], form.span))),
    })
}

fn missing_count(form: &Form<'_>) -> Error {
    form.fault("missing-count", form.span).with("action", form.operands[0].span.text())
}

pub(crate) fn tant_que(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let test = form.operands.first().ok_or_else(|| form.malformed())?;
    lowering.loop_(form, |this| this.condition(test, form).map(Turns::While))
}

pub(crate) fn si(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    match form.operands {
        [test, _] | [test, _, _] => {
            let test = lowering.condition(test, form)?;
            branches(lowering, form, test)
        }
        [] | [_] => Err(form.fault("si-too-short", form.span)),
        all => {
            let is_filler = |operand: &&Syntax| {
                operand.name().is_some_and(|name| ["alors", "sinon"].contains(&&**name.text()))
            };
            Err(match all.iter().find(is_filler) {
                Some(filler) => {
                    form.fault("si-with-filler", &filler.span).with("text", filler.span.text())
                }
                None => form.fault("si-too-long", form.span),
            })
        }
    }
}

/// `et` and `ou`: the first condition that settles the answer ends them.
pub(crate) fn et_ou(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let is_ou = form.word.name() == "ou";
    let clauses = form.operands.iter().map(|operand| {
        let test = lowering.condition(operand, form)?;
        let test = if is_ou { test } else { Expr::branch(test, truth(false), truth(true)) };
        Ok(Clause { test, receiver: None, then: truth(is_ou) })
    });
    Ok(Expr::Choice(clauses.collect::<Result<_, Error>>()?, Box::new(truth(!is_ou))))
}

/// A taught word is global wherever it is taught.
pub(crate) fn apprendre(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let (target, actions) = form.operands.split_first().ok_or_else(|| form.malformed())?;
    let (name, parameters) = Parameters::with_name(target).unwrap_or((target, Parameters::NONE));
    let name = name.name().ok_or_else(|| form.fault("apprendre-without-name", &name.span))?;
    if actions.is_empty() {
        return Err(form.fault("nothing-to-learn", form.span).with("name", &**name.text()));
    }
    lowering.global_definition(name, form, |this| {
        this.lambda(parameters, form.scope, |this, scope| this.body(actions, scope, Use::Result))
    })
}

pub(crate) fn creer_objet(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let [operand] = form.operands else { return Err(form.malformed()) };
    let name = written_name(operand).ok_or_else(|| form.malformed_at(&operand.span))?;
    lowering.global_definition(name, form, |this| {
        Ok(Expr::native("%object", vec![Expr::Constant(this.host.symbol(name.text())?)], form.span))
    })
}

/// The word is not evaluated, so that `(aide repeter)` works.
pub(crate) fn aide(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let topic = match form.operands {
        [] => None,
        [Syntax { shape: Shape::Literal(text @ Datum::StringV(_)), .. }] => Some(text.clone()),
        [operand] => {
            let name = written_name(operand).or_else(|| operand.items()?.first()?.name());
            Some(lowering.host.symbol(name.ok_or_else(|| form.malformed())?.text())?)
        }
        _ => return Err(form.malformed()),
    };
    Ok(Expr::native("%help", topic.into_iter().map(Expr::Constant).collect(), form.span))
}

/// `pomme` or `'pomme`.
fn written_name(syntax: &Syntax) -> Option<&crate::syntax::Name> {
    match syntax.items() {
        Some([mark, name]) if mark.name().is_some_and(|mark| &**mark.text() == "quote") => {
            name.name()
        }
        _ => syntax.name(),
    }
}
