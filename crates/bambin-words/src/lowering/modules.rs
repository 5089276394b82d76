//! The operands of `require` and `provide`: values for SLIB, and bare module names for MzScheme.

use super::{Callee, Denotation, Expr, Lowering};
use crate::datum::name_or_text;
use crate::runtime::{Binding, GlobalSlot, loader, modules};
use crate::syntax::{Scope, Syntax};
use crate::{Error, Id, Span};

impl Lowering<'_> {
    /// The arguments of a call of a global.
    pub(super) fn arguments(
        &mut self,
        callee: &Callee,
        operands: &[Syntax],
        scope: Scope,
    ) -> Result<Vec<Expr>, Error> {
        let is_require = match callee {
            Callee::Word(word, _) if word.id() == Id::REQUIRE => true,
            Callee::Word(word, _) if word.id() == Id::PROVIDE => false,
            _ => return self.values(operands, scope),
        };
        let mut arguments = Vec::with_capacity(operands.len());
        for operand in operands {
            let argument = if self.is_top_level(scope) && self.is_module_name(operand, scope)? {
                Expr::Constant(self.quoted(operand)?)
            } else {
                self.value(operand, scope)?
            };
            if is_require && self.survey.is_some() {
                self.survey_requirement(&argument)?;
            }
            arguments.push(argument);
        }
        Ok(arguments)
    }

    /// `place` defines a global.
    pub(super) fn note_origin(&mut self, slot: GlobalSlot, place: &Span) {
        self.runtime.globals.offer(slot);
        if self.runtime.loader.has_used_library {
            let is_installed = loader::is_in_library(self.runtime, place.source().name());
            self.runtime.globals.set_installed(slot, is_installed);
        }
    }

    /// Whether an operand could give no feature's name if it were evaluated.
    fn is_module_name(&mut self, operand: &Syntax, scope: Scope) -> Result<bool, Error> {
        if let Some(name) = operand.name() {
            let Denotation::Global(slot) = self.resolve(name, scope)? else { return Ok(true) };
            return Ok(self.runtime.globals.value(slot).and_then(name_or_text).is_none());
        }
        Ok(match self.head_of(operand, scope)? {
            Some(Denotation::Global(slot)) => {
                let globals = &self.runtime.globals;
                matches!(globals.get(slot).binding, Binding::Unbound)
                    && globals.definition(slot).is_none()
            }
            Some(Denotation::Macro(_)) => true,
            _ => false,
        })
    }

    /// A program that is only read gets a built-in library at once. Any other may define any name.
    fn survey_requirement(&mut self, argument: &Expr) -> Result<(), Error> {
        let is_known = match argument {
            Expr::Constant(module) => modules::open(self.runtime, &modules::name_of(module))?,
            _ => false,
        };
        self.survey.iter_mut().for_each(|survey| survey.has_unseen_code |= !is_known);
        Ok(())
    }
}
