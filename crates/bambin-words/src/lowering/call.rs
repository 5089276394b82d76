//! A list in code: a special form or a call.

use bambin_messages::error;

use super::redefinition::is_built_in;
use super::{Callee, Denotation, Expr, Form, Lowering, Scope, Use};
use crate::runtime::{Binding, GlobalSlot, GlobalUse, Group};
use crate::syntax::Syntax;
use crate::{Error, Span, Word, number};

impl Lowering<'_> {
    #[inline(always)]
    pub(super) fn combination(
        &mut self,
        whole: &Syntax,
        head: &Syntax,
        operands: &[Syntax],
        scope: Scope,
        used: Use,
    ) -> Result<Expr, Error> {
        let span = &whole.span;
        self.note_call(span);
        if used == Use::Effect {
            self.note_statement(span);
        }
        match head.name().map(|name| self.resolve(name, scope)).transpose()? {
            Some(Denotation::Special(word)) => {
                self.note_keyword(&word);
                super::forms::lower(self, &Form { word: &word, head, operands, span, scope, used })
                    .map(|expr| self.watched(&word, expr))
            }
            Some(Denotation::Global(slot)) => self
                .global_call(slot, head, operands, span, scope)
                .map(|it| self.called(it, head, used)),
            Some(Denotation::Undecided(slot)) => {
                self.either_meaning(slot, whole, |this| this.expression(whole, scope, used))
            }
            _ => self.computed_call(head, operands, span, scope),
        }
    }

    #[inline(never)]
    fn global_call(
        &mut self,
        slot: GlobalSlot,
        head: &Syntax,
        operands: &[Syntax],
        span: &Span,
        scope: Scope,
    ) -> Result<Expr, Error> {
        self.note_mention(slot, GlobalUse::Operator, &head.span, Some((operands.len(), span)));
        let is_announced =
            !self.captures.is_empty() && self.runtime.globals.announcement(slot).is_some();
        let is_own = self.defined.contains(&slot) || is_announced;
        let (mut steps, mut is_miscounted) = (Vec::new(), false);
        let binding = &self.runtime.globals.get(slot).binding;
        if let Binding::Original(word, _) = binding
            && let Some(form) = word.on_sheet_taking(operands.len()).filter(|_| !is_own)
        {
            return self.sheet_call(slot, [word.clone(), form], operands, span, scope);
        }
        let callee = match binding {
            Binding::Original(word, _) if !is_own && word.takes(operands.len()) => {
                Callee::Word(word.clone(), Some(slot))
            }
            Binding::Original(word, _) if !is_own && word.group() != Group::Scheme => {
                is_miscounted = true;
                Callee::Global(slot)
            }
            // Its operands need not be expressions, so there is no sense in going on.
            Binding::Forbidden(word) if !is_own && word.is_syntax() => {
                return Err(word.forbidden().at(head.span.clone()));
            }
            // `(repetr 3 (avancer))` must fail on its first word, before the turtle moves.
            Binding::Unbound | Binding::Forbidden(_) if !is_own => {
                steps.push(Expr::Global(slot, GlobalUse::Operator, head.span.clone()));
                Callee::Global(slot)
            }
            _ => Callee::Global(slot),
        };
        let arguments = self.arguments(&callee, operands, scope)?;
        self.note_legend(&callee, &arguments);
        self.note_sheet(&callee, &arguments);
        let call = Expr::call(callee, arguments, span);
        steps.push(if is_miscounted { refused(slot, operands.len(), call, span) } else { call });
        Ok(Expr::sequence(steps))
    }

    /// A call such as `(avancer 100)`, which only the word's form on a sheet takes. A board refuses
    /// it before its operands run, as it does any call with too many.
    #[inline(never)]
    fn sheet_call(
        &mut self,
        slot: GlobalSlot,
        [word, form]: [Word; 2],
        operands: &[Syntax],
        span: &Span,
        scope: Scope,
    ) -> Result<Expr, Error> {
        let callee = Callee::Word(form, Some(slot));
        let arguments = self.arguments(&callee, operands, scope)?;
        if arguments.iter().all(|it| matches!(it, Expr::Constant(_) | Expr::Local(..))) {
            return Ok(Expr::call(callee, arguments, span));
        }
        let given = word.initial_value().into_iter().chain([number::count(operands.len())]);
        let check = Expr::native("%sheet", given.map(Expr::Constant).collect(), span);
        let check = Expr::branch(is_built_in(slot, span), check, Expr::VOID);
        Ok(Expr::sequence(vec![check, Expr::call(callee, arguments, span)]))
    }

    #[inline(never)]
    fn computed_call(
        &mut self,
        head: &Syntax,
        operands: &[Syntax],
        span: &Span,
        scope: Scope,
    ) -> Result<Expr, Error> {
        let operator = self.value(head, scope)?;
        if is_turtle_work(&operator) {
            return Err(error!("not-a-procedure", "double-brackets"));
        }
        let arguments = self.values(operands, scope)?;
        if matches!(operator, Expr::Local(..) | Expr::Lambda(_)) {
            return Ok(Expr::call(Callee::Computed(operator), arguments, span));
        }
        // Run and checked first, so that `((carre) (avancer))` stops in reading order.
        let procedure = self.new_local("");
        let checked = Expr::native("%operator", vec![operator], span);
        let call = Expr::call(Callee::Computed(self.local(procedure, span)), arguments, span);
        Ok(Expr::Let(vec![(procedure, checked)], Box::new(call)))
    }
}

/// `(tourner-droite (avancer))` lacks a bracket, and must say so before the turtle moves. The word
/// therefore gets as many blanks to refuse, unless it has been redefined by then.
fn refused(slot: GlobalSlot, count: usize, call: Expr, span: &Span) -> Expr {
    let blanks = (0..count).map(|_| Expr::Constant(false.into())).collect();
    Expr::branch(is_built_in(slot, span), Expr::call(Callee::Global(slot), blanks, span), call)
}

/// Whether the expression plainly cannot give a procedure.
fn is_turtle_work(expr: &Expr) -> bool {
    match expr {
        Expr::Loop(_) => true,
        Expr::Call(call) => {
            matches!(&call.callee, Callee::Word(word, _) if word.group() == Group::Turtle)
        }
        _ => false,
    }
}
