//! `ajouter` and `pour-chaque`.

use bambin_messages::message;

use super::Lowered;
use crate::lowering::{Expr, Form, Loop, Lowering, Turns, Use, syntax_error};
use crate::{Id, Span};

pub(super) fn ajouter(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let [target, item] = form.operands else { return Err(form.malformed()) };
    if target.name().is_none() {
        let message = message!("append-without-variable", text = target.span.text());
        return Err(syntax_error(message, &target.span));
    }
    lowering.set_variable(target, form, |this| {
        // The variable is read last, so it still holds the list that the word gets.
        let operands = vec![this.value(item, form.scope)?, this.value(target, form.scope)?];
        Ok(Expr::native("%ajouter", operands, form.span))
    })
}

/// A counted loop, so that an explained run tells how many turns it has.
pub(super) fn pour_chaque(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let [name, list, actions @ ..] = form.operands else { return Err(form.malformed()) };
    if actions.is_empty() || name.name().is_none() {
        return Err(form.malformed());
    }
    let items = lowering.value(list, form.scope)?;
    let (rest, before) = (lowering.new_local(""), lowering.nodes);
    let mut of_rest =
        |word: &str, span: &Span| Expr::native(word, vec![lowering.local(rest, span)], span);
    let count = of_rest("%turns", &list.span);
    let [first, others] = [Id::CAR, Id::CDR].map(|half| of_rest(half.name(), form.span));
    let scope = lowering.scope_within(form.scope);
    let item = lowering.declare(name, scope)?;
    let turn = vec![lowering.assignment(rest, others), lowering.body(actions, scope, Use::Effect)?];
    let mut body = Expr::Let(vec![(item, first)], Box::new(Expr::Sequence(turn)));
    lowering.report_at(form.word, &mut body);
    let (size, span) = (lowering.nodes - before, form.span.clone());
    let cycle = Loop { turns: Turns::Count(count), body, until: None, size, span };
    Ok(Expr::Let(vec![(rest, items)], Box::new(Expr::Loop(Box::new(cycle)))))
}
