//! The `let` family and `do`.

use super::Lowered;
use crate::lowering::procedure::Parameters;
use crate::lowering::{Callee, Expr, Form, Local, Lowering, Scope, Title, Use};
use crate::runtime::{Keyword, Point};
use crate::stack::collect_flat;
use crate::syntax::Syntax;
use crate::{Error, Id};

/// `((name value…)…)`, as the names and what follows each.
struct Bindings<'a> {
    names: Vec<Syntax>,
    values: Vec<&'a [Syntax]>,
}

impl<'a> Bindings<'a> {
    /// Each name has one value, or up to `most`.
    fn of(syntax: &'a Syntax, most: usize, form: &Form<'_>) -> Result<Self, Error> {
        let bindings = syntax.items().ok_or_else(|| form.malformed_at(&syntax.span))?;
        let pairs = bindings.iter().map(|binding| match binding.items() {
            Some([name, values @ ..]) if (1..=most).contains(&values.len()) => {
                Ok((name.clone(), values))
            }
            _ => Err(form.malformed_at(&binding.span)),
        });
        let (names, values) = pairs.collect::<Result<_, _>>()?;
        Ok(Self { names, values })
    }

    /// The bindings that start `operands`, and the body after them.
    fn with_body(operands: &'a [Syntax], form: &Form<'_>) -> Result<(Self, &'a [Syntax]), Error> {
        match operands {
            [bindings, body @ ..] if !body.is_empty() => Ok((Self::of(bindings, 1, form)?, body)),
            _ => Err(form.malformed()),
        }
    }

    fn starts(&self, lowering: &mut Lowering<'_>, form: &Form<'_>) -> Result<Vec<Expr>, Error> {
        collect_flat(&self.values, |values| lowering.value(&values[0], form.scope))
    }

    fn parameters(&self) -> Parameters<'_> {
        Parameters { fixed: &self.names, rest: None }
    }
}

pub(super) fn let_(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    if let Some((name, operands)) = form.operands.split_first()
        && name.name().is_some()
    {
        return named_let(lowering, form, name, operands);
    }
    let (bound, scope) = let_bindings(lowering, form)?;
    Ok(Expr::Let(bound, Box::new(lowering.body(&form.operands[1..], scope, form.used)?)))
}

#[inline(never)]
fn let_bindings(
    lowering: &mut Lowering<'_>,
    form: &Form<'_>,
) -> Result<(Vec<(Local, Expr)>, Scope), Error> {
    let (bindings, _) = Bindings::with_body(form.operands, form)?;
    let starts = bindings.starts(lowering, form)?;
    let scope = lowering.scope_within(form.scope);
    let locals = collect_flat(&bindings.names, |name| lowering.declare(name, scope))?;
    if !lowering.shows(form) {
        locals.iter().for_each(|local| lowering.variables[*local].place = None);
    }
    Ok((locals.into_iter().zip(starts).collect(), scope))
}

#[inline(never)]
fn named_let(
    lowering: &mut Lowering<'_>,
    form: &Form<'_>,
    name: &Syntax,
    operands: &[Syntax],
) -> Lowered {
    let (bindings, body) = Bindings::with_body(operands, form)?;
    let starts = bindings.starts(lowering, form)?;
    let scope = lowering.scope_within(form.scope);
    let name = lowering.declare(name, scope)?;
    let procedure = lowering
        .lambda(bindings.parameters(), scope, |this, scope| this.body(body, scope, Use::Value))?;
    let procedure =
        lowering.titled(procedure, Title::Word(lowering.variables[name].name.clone()), form);
    Ok(lowering.named_loop(name, procedure, starts, form.span))
}

pub(super) fn let_star(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let (bindings, body) = Bindings::with_body(form.operands, form)?;
    let (mut scope, mut bound) = (form.scope, Vec::new());
    for (name, values) in bindings.names.iter().zip(bindings.values) {
        let value = lowering.value(&values[0], scope)?;
        scope = lowering.scope_within(scope);
        bound.push((lowering.declare(name, scope)?, value));
    }
    Ok(Expr::Let(bound, Box::new(lowering.body(body, scope, form.used)?)))
}

/// `letrec*` assigns each value in turn. `letrec` assigns them all again once it has the last one,
/// which a continuation that comes back into one of them can tell.
pub(super) fn letrec(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let (bindings, body) = Bindings::with_body(form.operands, form)?;
    let scope = lowering.scope_within(form.scope);
    let locals = collect_flat(&bindings.names, |name| lowering.declare(name, scope))?;
    let values = collect_flat(&bindings.values, |values| lowering.value(&values[0], scope))?;
    let assigns_again = form.keyword() == Keyword::Letrec
        && !values.iter().all(|value| matches!(value, Expr::Lambda(_)));
    let mut steps = Vec::new();
    let mut held = Vec::new();
    for ((local, value), name) in locals.iter().zip(values).zip(&bindings.names) {
        let mut assignment = lowering.assignment(*local, value);
        if let Some(name) = name.name() {
            assignment = lowering.stored(assignment, name, form);
        }
        if assigns_again {
            let (holder, value) = (lowering.new_local(""), lowering.local(*local, form.span));
            held.push((holder, Expr::Sequence(vec![assignment, value])));
            let value = lowering.local(holder, form.span);
            steps.push(lowering.assignment(*local, value));
        } else {
            steps.push(assignment);
        }
    }
    steps.push(lowering.body(body, scope, form.used)?);
    let body = Expr::sequence(steps);
    Ok(lowering
        .recursive(locals, if assigns_again { Expr::Let(held, Box::new(body)) } else { body }))
}

pub(super) fn do_(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let [bindings, exit, commands @ ..] = form.operands else { return Err(form.malformed()) };
    let bindings = Bindings::of(bindings, 2, form)?;
    let Some([test, results @ ..]) = exit.items() else {
        return Err(form.malformed_at(&exit.span));
    };
    let starts = bindings.starts(lowering, form)?;
    let again = lowering.new_local(Id::DO.name());
    let procedure = lowering.lambda(bindings.parameters(), form.scope, |this, scope| {
        let test = this.test(test, scope, form)?;
        let results = this.sequence(results, scope, Use::Value)?;
        let mut commands = this.sequence(commands, scope, Use::Effect)?;
        this.report_at(form.word, &mut commands);
        let steps = bindings.names.iter().zip(&bindings.values);
        let steps =
            collect_flat(steps, |(name, values)| this.value(values.get(1).unwrap_or(name), scope))?;
        let turn = this.explains().then(|| this.noted(Expr::VOID, Point::Turn, form.span));
        let next = Expr::call(Callee::Computed(this.local(again, form.span)), steps, form.span);
        Ok(Expr::branch(
            test,
            results,
            Expr::Sequence(turn.into_iter().chain([commands, next]).collect()),
        ))
    })?;
    let procedure = lowering.titled(procedure, Title::Loop, form);
    Ok(lowering.named_loop(again, procedure, starts, form.span))
}
