//! `define`, `set!`, `lambda`, `begin`, `delay` and the forms that bind macros.

use bambin_messages::{error, message};

use super::Lowered;
use crate::lowering::procedure::Parameters;
use crate::lowering::recipe::Body;
use crate::lowering::{Callee, Denotation, Expr, Form, Lowering, Title, Use, syntax_error};
use crate::runtime::{Binding, GlobalUse, Keyword, Namespace};
use crate::syntax::{Name, Scope, Syntax};
use crate::{Error, Id};

/// The parts of a `define`.
pub(in crate::lowering) struct Definition<'a> {
    pub(in crate::lowering) name: &'a Name,
    /// One for each procedure, the innermost first: `(define ((adder a) b) …)` makes two.
    parameters: Vec<Parameters<'a>>,
    body: &'a [Syntax],
}

impl<'a> Definition<'a> {
    pub(in crate::lowering) fn of(form: &Form<'a>) -> Result<Self, Error> {
        let (target, body) = form.operands.split_first().ok_or_else(|| form.malformed())?;
        let (mut name, mut parameters) = (target, Vec::new());
        while let Some((inner, names)) = Parameters::with_name(name) {
            // `((carre))` only has a bracket too many.
            if !parameters.is_empty() && names.fixed.is_empty() && names.rest.is_none() {
                break;
            }
            name = inner;
            parameters.push(names);
        }
        let has_body = if parameters.is_empty() { body.len() <= 1 } else { !body.is_empty() };
        if !has_body {
            return Err(form.malformed());
        }
        let name = name.name().ok_or_else(|| form.malformed_at(&name.span))?;
        Ok(Self { name, parameters, body })
    }

    pub(in crate::lowering) fn value(
        &self,
        lowering: &mut Lowering<'_>,
        form: &Form<'_>,
    ) -> Lowered {
        self.within(&self.parameters, lowering, form)
    }

    fn within(
        &self,
        parameters: &[Parameters<'_>],
        lowering: &mut Lowering<'_>,
        form: &Form<'_>,
    ) -> Lowered {
        match parameters {
            [] => lowering.sequence(self.body, form.scope, Use::Value),
            [names] => procedure(lowering, *names, self.body, Use::Value, form),
            [inner @ .., names] => lowering.lambda(*names, form.scope, |this, scope| {
                this.nested(form.span, |this| self.within(inner, this, &Form { scope, ..*form }))
            }),
        }
    }
}

impl Lowering<'_> {
    /// `value` is lowered with the name already defined, so that it may call itself.
    pub(super) fn global_definition(
        &mut self,
        name: &Name,
        form: &Form<'_>,
        value: impl FnOnce(&mut Self) -> Lowered,
    ) -> Lowered {
        // The words that a host's prelude exports, and what a save keeps of it, are settled when it ends.
        if self.namespace == Namespace::HostPrelude && !self.captures.is_empty() {
            let (keyword, word) = (form.word.name(), &**name.text());
            return Err(error!("bad-word", "prelude-defines-late", keyword, word));
        }
        self.note_store(name)?;
        let slot = self.global_slot(name);
        self.note_origin(slot, form.span);
        let was_defined = !self.defined.insert(slot);
        let value = value(self)?;
        // Inside a procedure or a branch, the definition may never run.
        if !was_defined && self.depth > self.runtime.lowering_depth + 1 && !self.is_keyword(slot) {
            self.defined.remove(&slot);
        }
        self.note_definition(slot, &value);
        Ok(Expr::call(Callee::Store(slot, GlobalUse::Value), vec![value], form.span))
    }

    pub(super) fn set_variable(
        &mut self,
        target: &Syntax,
        form: &Form<'_>,
        value: impl FnOnce(&mut Self) -> Lowered,
    ) -> Lowered {
        let name = target.name().ok_or_else(|| form.malformed_at(&target.span))?;
        let value = value(self)?;
        let slot = match self.resolve(name, form.scope)? {
            Denotation::Local(local) => {
                if form.word.id() != Id::SET {
                    let variable = &mut self.variables[local];
                    variable.reads = variable.reads.saturating_sub(own_reads(name, form));
                    variable.change = Some(form.span.clone());
                }
                let assignment = self.assignment(local, value);
                return Ok(self.stored(assignment, name, form));
            }
            Denotation::Global(slot) | Denotation::Undecided(slot) => slot,
            _ => {
                let message = message!("keyword-assigned", name = &**name.text());
                return Err(syntax_error(message, &target.span));
            }
        };
        self.note_store(name)?;
        self.note_assignment(slot);
        self.note_mention(slot, GlobalUse::Assigned, &target.span, None);
        let store = Expr::call(Callee::Store(slot, GlobalUse::Assigned), vec![value], &target.span);
        Ok(self.stored(store, name, form))
    }

    fn is_keyword(&self, slot: crate::runtime::GlobalSlot) -> bool {
        matches!(
            self.runtime.globals.get(slot).binding,
            Binding::Original(_, None) | Binding::Macro(_)
        )
    }
}

/// How many times a form that changes a variable reads it for that alone, as `(mettre n (+ n 1))` does.
fn own_reads(variable: &Name, form: &Form<'_>) -> usize {
    let is_sign = |head: &Syntax| ["+", "-", "*", "/"].contains(&head.span.text());
    match (form.keyword(), form.operands.last().and_then(Syntax::items)) {
        (Keyword::Ajouter | Keyword::Augmenter | Keyword::Diminuer, _) => 1,
        (_, Some([head, terms @ ..])) if is_sign(head) => {
            terms.iter().filter(|it| it.name() == Some(variable)).count()
        }
        _ => 0,
    }
}

/// A body handles its own definitions before it gets here.
pub(super) fn define(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let definition = Definition::of(form)?;
    if !lowering.is_top_level(form.scope) {
        return Err(syntax_error(
            message!("misplaced-definition", word = form.word.name()),
            form.span,
        ));
    }
    lowering
        .global_definition(definition.name, form, |this| definition.value(this, form))
        .map(|expr| lowering.stored(expr, definition.name, form))
}

pub(super) fn set(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let [target, value] = form.operands else { return Err(form.malformed()) };
    lowering.set_variable(target, form, |this| this.value(value, form.scope))
}

pub(super) fn lambda(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let [names, body @ ..] = form.operands else { return Err(form.malformed()) };
    if body.is_empty() {
        return Err(form.malformed());
    }
    procedure(lowering, Parameters::of(names), body, Use::Value, form)
}

/// A procedure whose body `form` holds.
#[inline(always)]
pub(super) fn procedure(
    lowering: &mut Lowering<'_>,
    names: Parameters<'_>,
    body: &[Syntax],
    used: Use,
    form: &Form<'_>,
) -> Lowered {
    let body = Body { forms: body, used, is_word: form.keyword() != Keyword::Lambda };
    lowering
        .written_procedure(names, body, form.scope)
        .map(|expr| lowering.titled(expr, Title::Word(Id::LAMBDA.name().into()), form))
}

pub(super) fn begin(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    lowering.sequence(form.operands, form.scope, form.used)
}

pub(super) fn delay(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let [value] = form.operands else { return Err(form.malformed()) };
    let body = Body::of_lambda(std::slice::from_ref(value));
    let thunk = lowering.written_procedure(Parameters::NONE, body, form.scope)?;
    lowering.needs.insert("%make-promise".into());
    Ok(Expr::native("%delay", vec![thunk], form.span))
}

/// `define-syntax`, `define-macro` and `defmacro`.
pub(super) fn define_syntax(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    if !lowering.is_top_level(form.scope) {
        return Err(syntax_error(
            message!("misplaced-definition", word = form.word.name()),
            form.span,
        ));
    }
    let scope = match (form.scope, lowering.namespace, lowering.module) {
        (Scope::Global, Namespace::HostPrelude, _) => Scope::Host,
        (Scope::Global, Namespace::Program, Some(module)) => Scope::Module(module),
        (scope, ..) => scope,
    };
    let (name, rules) = lowering.macro_definition(form, scope)?;
    let slot = lowering.global_slot(name);
    lowering.note_origin(slot, form.span);
    lowering.defined.remove(&slot);
    lowering.runtime.globals.bind(slot, Binding::Macro(rules));
    Ok(Expr::VOID)
}

/// `let-syntax` and `letrec-syntax`.
pub(super) fn let_syntax(lowering: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    let (scope, body) = lowering.bind_macros(form)?;
    if lowering.is_top_level(scope) {
        lowering.sequence(body, scope, form.used)
    } else {
        lowering.body(body, scope, form.used)
    }
}

/// `syntax-rules` anywhere but in the definition of a macro.
pub(super) fn out_of_place(_: &mut Lowering<'_>, form: &Form<'_>) -> Lowered {
    Err(form.malformed())
}
