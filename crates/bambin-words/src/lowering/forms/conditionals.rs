//! Scheme's conditionals, for which only `#f` is false.

use bambin_messages::message;

use super::Lowered;
use crate::datum::Datum;
use crate::lowering::{Callee, Clause, Expr, Form, Lowering, Scope, syntax_error};
use crate::runtime::Keyword;
use crate::syntax::Syntax;
use crate::{Error, Id};

pub(super) const fn truth(value: bool) -> Expr {
    Expr::Constant(Datum::BoolV(value))
}

impl Lowering<'_> {
    #[inline(always)]
    pub(super) fn test(&mut self, test: &Syntax, scope: Scope, form: &Form<'_>) -> Lowered {
        self.value(test, scope).map(|expr| self.tested(expr, test, form))
    }
}

pub(super) fn if_(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let ([test, _] | [test, _, _]) = form.operands else { return Err(form.malformed()) };
    let test = lowering.test(test, form.scope, form)?;
    branches(lowering, form, test)
}

/// The second operand if `test` holds, or else the third, if there is one.
pub(super) fn branches(lowering: &mut Lowering<'_>, form: &Form<'_>, test: Expr) -> Lowered {
    let then = lowering.expression(&form.operands[1], form.scope, form.used)?;
    Ok(Expr::branch(test, then, lowering.sequence(&form.operands[2..], form.scope, form.used)?))
}

/// `when` and `unless`.
pub(super) fn when(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let (test, steps) = form.operands.split_first().ok_or_else(|| form.malformed())?;
    let test = lowering.test(test, form.scope, form)?;
    let steps = lowering.sequence(steps, form.scope, form.used)?;
    Ok(match form.keyword() {
        Keyword::When => Expr::branch(test, steps, Expr::VOID),
        _ => Expr::branch(test, Expr::VOID, steps),
    })
}

pub(super) fn and(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let mut tests = lowering.values(form.operands, form.scope)?;
    let last = tests.pop().unwrap_or(truth(true));
    let clauses = tests.into_iter().map(|test| Clause {
        test: Expr::branch(test, truth(false), truth(true)),
        receiver: None,
        then: truth(false),
    });
    Ok(Expr::Choice(clauses.collect(), Box::new(last)))
}

pub(super) fn or(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let mut tests = lowering.values(form.operands, form.scope)?;
    let last = tests.pop().unwrap_or(truth(false));
    let clauses = tests.into_iter().map(|test| value_if_true(lowering, test, form)).collect();
    Ok(Expr::Choice(clauses, Box::new(last)))
}

fn value_if_true(lowering: &mut Lowering<'_>, test: Expr, form: &Form<'_>) -> Clause {
    let value = lowering.new_local("");
    Clause { test, receiver: Some(value), then: lowering.local(value, form.span) }
}

pub(super) fn cond(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    choice(lowering, form, form.operands, |this, test, steps| {
        let test = this.test(test, form.scope, form)?;
        match steps {
            [] => Ok(value_if_true(this, test, form)),
            [arrow, receiver] if this.is_marker(arrow, "=>", form.scope)? => {
                let mut clause = value_if_true(this, test, form);
                let procedure = Callee::Computed(this.value(receiver, form.scope)?);
                clause.then = Expr::call(procedure, vec![clause.then], &receiver.span);
                Ok(clause)
            }
            _ => Ok(Clause {
                test,
                receiver: None,
                then: this.sequence(steps, form.scope, form.used)?,
            }),
        }
    })
}

pub(super) fn case(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let (key, clauses) = form.operands.split_first().ok_or_else(|| form.malformed())?;
    let key = lowering.value(key, form.scope)?;
    let local = lowering.new_local("");
    let choice = choice(lowering, form, clauses, |this, data, steps| {
        data.items().ok_or_else(|| form.malformed_at(&data.span))?;
        let operands = vec![this.local(local, form.span), Expr::Constant(this.quoted(data)?)];
        let then = this.sequence(steps, form.scope, form.used)?;
        Ok(Clause {
            test: Expr::native(Id::MEMV.name(), operands, form.span),
            receiver: None,
            then,
        })
    })?;
    Ok(Expr::Let(vec![(local, key)], Box::new(choice)))
}

/// Clauses that may end with `else`. `lower` gets the head and the rest of each other one.
fn choice(
    lowering: &mut Lowering<'_>,
    form: &Form<'_>,
    clauses: &[Syntax],
    mut lower: impl FnMut(&mut Lowering<'_>, &Syntax, &[Syntax]) -> Result<Clause, Error>,
) -> Lowered {
    let (mut lowered, mut otherwise) = (Vec::new(), Expr::VOID);
    for (index, clause) in clauses.iter().enumerate() {
        let Some([head, steps @ ..]) = clause.items() else {
            return Err(form.malformed_at(&clause.span));
        };
        if !lowering.is_marker(head, "else", form.scope)? {
            lowered.push(lower(lowering, head, steps)?);
        } else if index + 1 == clauses.len() {
            otherwise = lowering.sequence(steps, form.scope, form.used)?;
        } else {
            return Err(syntax_error(message!("else-not-last"), &clause.span));
        }
    }
    Ok(Expr::Choice(lowered, Box::new(otherwise)))
}
