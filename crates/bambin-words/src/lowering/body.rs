//! The body of a procedure or a `let`, where definitions are local and see one another.

use bambin_messages::error;

use super::forms::definitions::Definition;
use super::{Denotation, Expr, Form, Local, Lowering, Scope, Use, Variable};
use crate::datum::is_procedure;
use crate::runtime::{Binding, Keyword};
use crate::syntax::Syntax;
use crate::{Error, Id, Span, Word};

enum Step {
    Expression(Syntax, Scope),
    Definition(Local, Word, Syntax, Scope),
}

impl Lowering<'_> {
    pub(super) fn body(
        &mut self,
        forms: &[Syntax],
        outer: Scope,
        used: Use,
    ) -> Result<Expr, Error> {
        let scope = self.scope_within(outer);
        let mut lowered = Vec::with_capacity(forms.len());
        let (mut steps, locals) = self.find_definitions(forms, scope, &mut lowered)?;
        let mut made = Vec::new();
        steps.reverse();
        while let Some(step) = steps.pop() {
            lowered.push(match &step {
                Step::Expression(syntax, scope) => self.expression(
                    syntax,
                    *scope,
                    if steps.is_empty() { used } else { Use::Effect },
                )?,
                Step::Definition(local, word, syntax, scope) => {
                    made.extend((word.id() == Id::VARIABLE).then(|| (*local, syntax.span.clone())));
                    self.local_value(*local, &form_of(word, syntax, *scope))?
                }
            });
            // A long body gives this memory back as its code grows.
            if steps.len() % 4096 == 4095 {
                steps.shrink_to_fit();
            }
        }
        for (local, place) in made {
            self.warn_if_only_hides(local, place, outer)?;
        }
        Ok(self.recursive(locals, Expr::sequence(lowered)))
    }

    /// A `variable` that nothing reads, and that has the name of an outer one, was meant to change it.
    #[cold]
    fn warn_if_only_hides(&mut self, local: Local, place: Span, outer: Scope) -> Result<(), Error> {
        let Variable { reads: 0, binder: Some(name), .. } = &self.variables[local] else {
            return Ok(());
        };
        let (name, word) = (name.clone(), name.text().to_string());
        let global =
            self.runtime.globals.find(&word).map(|it| &self.runtime.globals.get(it).binding);
        if matches!(global, Some(Binding::Value(value)) if !is_procedure(value))
            || self.resolve_locally(&name, outer)?.is_some()
        {
            self.runtime.warn(error!("unused-value", "variable-only-hides", word).at(place));
        }
        Ok(())
    }

    #[inline(never)]
    fn local_value(&mut self, local: Local, form: &Form<'_>) -> Result<Expr, Error> {
        let definition = Definition::of(form)?;
        let value = self.nested(form.span, |this| definition.value(this, form))?;
        let assignment = self.assignment(local, value);
        Ok(self.stored(assignment, definition.name, form))
    }

    /// Expands each form far enough to see whether it defines something, and binds what it does.
    ///
    /// The watched words that leave no form of their own add to `reports`.
    #[inline(never)]
    fn find_definitions(
        &mut self,
        forms: &[Syntax],
        body: Scope,
        reports: &mut Vec<Expr>,
    ) -> Result<(Vec<Step>, Vec<Local>), Error> {
        let (mut steps, mut locals) = (Vec::new(), Vec::new());
        // A `let-syntax` adds its macros to the scope of its forms, whose definitions are the body's.
        let within = |forms: &[Syntax], scope| {
            Vec::from_iter(forms.iter().rev().map(|form| (form.clone(), scope)))
        };
        let mut pending = within(forms, body);
        while let Some((next, scope)) = pending.pop() {
            let syntax = self.expanded(&next, scope)?;
            let word = match self.head_of(&syntax, scope)? {
                Some(Denotation::Special(word)) if syntax.items().is_some() => Some(word),
                _ => None,
            };
            let Some(word) = word else {
                steps.push(Step::Expression(syntax, scope));
                continue;
            };
            let form = form_of(&word, &syntax, scope);
            match form.keyword() {
                Keyword::Begin => {
                    self.pay_for(form.operands.len())?;
                    pending.extend(within(form.operands, scope));
                }
                Keyword::LetSyntax | Keyword::LetrecSyntax => {
                    let (scope, forms) = self.bind_macros(&form)?;
                    self.pay_for(1 + forms.len())?;
                    pending.extend(within(forms, scope));
                }
                Keyword::Define => {
                    let definition = Definition::of(&form)?;
                    let local = self.local_definition(&definition, body, &mut locals);
                    self.show_variable(local, definition.name, &syntax.span);
                    steps.push(Step::Definition(local, word.clone(), syntax.clone(), scope));
                }
                Keyword::DefineSyntax | Keyword::DefineMacro | Keyword::Defmacro => {
                    self.recorder.spoil()?;
                    let (name, rules) = self.macro_definition(&form, scope)?;
                    self.bind(body, name, Denotation::Macro(rules));
                }
                _ => {
                    steps.push(Step::Expression(syntax, scope));
                    continue;
                }
            }
            self.note_call(&syntax.span);
            self.note_keyword(&word);
            reports.extend(self.is_watched(&word).then(|| Expr::Report(word.clone())));
        }
        Ok((steps, locals))
    }

    /// A name defined twice in one body is one variable, as at the top level.
    fn local_definition(
        &mut self,
        definition: &Definition<'_>,
        scope: Scope,
        locals: &mut Vec<Local>,
    ) -> Local {
        let local = self.new_local(definition.name.text());
        match self.bind(scope, definition.name, Denotation::Local(local)) {
            Some(Denotation::Local(earlier)) => {
                self.bind(scope, definition.name, Denotation::Local(earlier));
                earlier
            }
            _ => {
                locals.push(local);
                local
            }
        }
    }
}

pub(super) fn form_of<'a>(word: &'a Word, syntax: &'a Syntax, scope: Scope) -> Form<'a> {
    let (head, operands) = syntax.items().and_then(<[_]>::split_first).unwrap_or((syntax, &[]));
    Form { word, head, operands, span: &syntax.span, scope, used: Use::Effect }
}
