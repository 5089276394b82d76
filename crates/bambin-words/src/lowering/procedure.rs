//! Procedures, and the recursive bindings that loops and local definitions need.

use bambin_messages::error;

use super::{Callee, Expr, Lambda, Local, Lowering, Scope, Variable};
use crate::datum::UNASSIGNED;
use crate::syntax::{Shape, Syntax};
use crate::{Error, Span};

/// Steel counts parameters in sixteen bits.
const MAX_PARAMETERS: usize = 10_000;

/// The names that a procedure takes, and the one after a dot.
#[derive(Clone, Copy)]
pub(super) struct Parameters<'a> {
    pub(super) fixed: &'a [Syntax],
    pub(super) rest: Option<&'a Syntax>,
}

impl<'a> Parameters<'a> {
    pub(super) const NONE: Self = Self { fixed: &[], rest: None };

    /// The first operand of `lambda`.
    pub(super) fn of(syntax: &'a Syntax) -> Self {
        match &syntax.shape {
            Shape::List(list) => Self { fixed: &list.items, rest: list.tail() },
            _ => Self { fixed: &[], rest: Some(syntax) },
        }
    }

    /// `(name parameter…)`, as in `define` and `apprendre`.
    pub(super) fn with_name(syntax: &'a Syntax) -> Option<(&'a Syntax, Self)> {
        let all = Self::of(syntax);
        let (name, fixed) = all.fixed.split_first()?;
        Some((name, Self { fixed, ..all }))
    }
}

impl Lowering<'_> {
    pub(super) fn lambda(
        &mut self,
        names: Parameters<'_>,
        outer: Scope,
        body: impl FnOnce(&mut Self, Scope) -> Result<Expr, Error>,
    ) -> Result<Expr, Error> {
        if names.fixed.len() > MAX_PARAMETERS {
            return Err(error!("size-limit", "too-many-parameters", limit = MAX_PARAMETERS));
        }
        self.captures.push(Default::default());
        let scope = self.scope_within(outer);
        let declared = names.fixed.iter().chain(names.rest).map(|name| self.declare(name, scope));
        let parameters: Vec<Local> = declared.collect::<Result<_, _>>()?;
        let before = self.nodes;
        let body = body(self, scope)?;
        self.warn_if_changed_in_vain(&parameters);
        let captures = self.captures.pop().into_iter().flatten().collect();
        let (has_rest, size) = (names.rest.is_some(), self.nodes - before);
        Ok(Expr::Lambda(Box::new(Lambda {
            parameters,
            has_rest,
            captures,
            body,
            size,
            title: None,
            itself: None,
            recipe: None,
        })))
    }

    /// A change to a parameter that nothing reads was meant for the caller's variable.
    #[inline(never)]
    fn warn_if_changed_in_vain(&mut self, parameters: &[Local]) {
        for local in parameters {
            if let Variable { reads: 0, change: Some(place), name, .. } = &self.variables[*local] {
                let warning = error!("unused-value", "parameter-changed-in-vain", word = &**name);
                self.runtime.warn(warning.at(place.clone()));
            }
        }
    }

    /// Binds variables that have no value yet: `body` assigns them.
    #[inline(never)]
    pub(super) fn recursive(&mut self, locals: Vec<Local>, body: Expr) -> Expr {
        if locals.is_empty() {
            return body;
        }
        locals.iter().for_each(|local| self.variables[*local].is_assigned = true);
        let bindings = locals.into_iter().map(|local| (local, Expr::Constant(UNASSIGNED)));
        Expr::Let(bindings.collect(), Box::new(body))
    }

    /// Binds `name` to `procedure`, which may use it, and calls it.
    #[inline(never)]
    pub(super) fn named_loop(
        &mut self,
        name: Local,
        mut procedure: Expr,
        starts: Vec<Expr>,
        span: &Span,
    ) -> Expr {
        if let Expr::Lambda(lambda) = &mut procedure {
            lambda.itself = Some(name).filter(|name| !self.variables[*name].is_assigned);
        }
        let definition = self.assignment(name, procedure);
        let call = Expr::call(Callee::Computed(self.local(name, span)), starts, span);
        self.recursive(vec![name], Expr::Sequence(vec![definition, call]))
    }
}
