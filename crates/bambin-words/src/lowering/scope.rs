//! What a name means where it stands.

use bambin_messages::message;
use rustc_hash::FxHashMap;

use super::{Expr, Local, Lowering, Macro, Scope, Variable, syntax_error};
use crate::runtime::{Binding, GlobalSlot, Group, Keyword, ModuleId, Namespace};
use crate::sharing::Shared;
use crate::syntax::{Name, Syntax};
use crate::{Error, Span, Word};

pub(super) struct ScopeNames {
    parent: Scope,
    names: FxHashMap<Name, Denotation>,
    /// Whether only `let-syntax` lies between it and the top level, so that `define` is global.
    is_top_level: bool,
}

#[derive(Clone)]
pub(super) enum Denotation {
    Local(Local),
    Global(GlobalSlot),
    Special(Word),
    Macro(Shared<Macro>),
    /// A built-in word, or the program's own, depending on when the code runs.
    Undecided(GlobalSlot),
}

impl Lowering<'_> {
    pub(super) fn scope_within(&mut self, parent: Scope) -> Scope {
        self.scopes.push(ScopeNames { parent, names: FxHashMap::default(), is_top_level: false });
        Scope::Local { lowering: self.serial, index: self.scopes.len() - 1 }
    }

    /// The scope of the macros of a `let-syntax`.
    pub(super) fn macro_scope_within(&mut self, parent: Scope) -> Scope {
        let (scope, is_top_level) = (self.scope_within(parent), self.is_top_level(parent));
        if let Some(new) = self.scopes.last_mut() {
            new.is_top_level = is_top_level;
        }
        scope
    }

    pub(super) fn is_top_level(&self, scope: Scope) -> bool {
        self.index_of(scope).is_none_or(|index| self.scopes[index].is_top_level)
    }

    fn index_of(&self, scope: Scope) -> Option<usize> {
        match scope {
            Scope::Local { lowering, index } if lowering == self.serial => Some(index),
            _ => None,
        }
    }

    /// Returns what the name meant in that very scope until now.
    pub(super) fn bind(
        &mut self,
        scope: Scope,
        name: &Name,
        meaning: Denotation,
    ) -> Option<Denotation> {
        let index = self.index_of(scope)?;
        if let Denotation::Local(local) = meaning {
            self.variables[local].binder = Some(name.clone());
        }
        self.scopes[index].names.insert(name.clone(), meaning)
    }

    /// A variable that no name reaches yet.
    pub(super) fn new_local(&mut self, name: &str) -> Local {
        self.variables.push(Variable {
            name: name.into(),
            is_assigned: false,
            reads: 0,
            change: None,
            place: None,
            level: self.captures.len(),
            binder: None,
        });
        self.variables.len() - 1
    }

    /// Binds a new variable, and refuses a name that the scope already has.
    pub(super) fn declare(&mut self, syntax: &Syntax, scope: Scope) -> Result<Local, Error> {
        let (text, span) = (syntax.span.text(), &syntax.span);
        let name =
            syntax.name().ok_or_else(|| syntax_error(message!("name-expected", text), span))?;
        let local = self.new_local(name.text());
        self.show_variable(local, name, span);
        match self.bind(scope, name, Denotation::Local(local)) {
            Some(_) => Err(syntax_error(message!("name-twice", text), span)),
            None => Ok(local),
        }
    }

    pub(super) fn local(&mut self, local: Local, span: &Span) -> Expr {
        self.capture(local);
        self.variables[local].reads += 1;
        Expr::Local(local, span.clone())
    }

    pub(super) fn assignment(&mut self, local: Local, value: Expr) -> Expr {
        self.capture(local);
        self.variables[local].is_assigned = true;
        Expr::SetLocal(local, Box::new(value))
    }

    fn capture(&mut self, local: Local) {
        for captures in self.captures[self.variables[local].level..].iter_mut().rev() {
            if !captures.insert(local) {
                break;
            }
            self.nodes += 1;
        }
    }

    pub(super) fn resolve(&mut self, name: &Name, scope: Scope) -> Result<Denotation, Error> {
        if let Some(meaning) = self.resolve_locally(name, scope)? {
            return Ok(meaning);
        }
        let mut slot = self.global_slot(name);
        if self.defined.contains(&slot) {
            return Ok(Denotation::Global(slot));
        }
        if let Some(file) = &self.installed_file
            && self.namespace_of(name) == Namespace::Program
        {
            slot = self.runtime.globals.slot_for(file.name(), slot);
        }
        if let Some(meaning) = self.meaning_if_announced(slot) {
            return Ok(meaning);
        }
        if let Some(rules) = self.feature_macro(slot)? {
            return Ok(Denotation::Macro(rules));
        }
        let global = self.runtime.globals.get(slot);
        if matches!(global.binding, Binding::Original(_, None)) {
            self.recorder.note_keyword(slot);
        }
        Ok(match &global.binding {
            Binding::Original(word, None) if self.is_smuggled(word, name) => {
                return Err(word.forbidden());
            }
            Binding::Original(word, None) if word.keyword() == Some(Keyword::Library) => {
                let word = word.clone();
                self.note_keyword(&word);
                // It leaves no form of its own to report from.
                self.runtime.watch.note(&word);
                self.library_macro(&format!("%{}", word.name()))?.expect("the prelude defines it")
            }
            Binding::Original(word, None) if word.group() == Group::Host => {
                let rules = self.runtime.globals.host_macro(word.name());
                let word = word.clone();
                self.note_keyword(&word);
                Denotation::Macro(rules.expect("the host's prelude defines it"))
            }
            Binding::Original(word, None) => Denotation::Special(word.clone()),
            Binding::Original(word, _) => {
                self.needs.extend(word.prelude_name().map(Shared::from));
                Denotation::Global(slot)
            }
            Binding::Macro(rules) => Denotation::Macro(rules.clone()),
            Binding::Unbound
                if matches!(
                    self.namespace_of(name),
                    Namespace::Prelude | Namespace::Feature(_)
                ) && self.runtime.globals.definition(slot).is_none() =>
            {
                self.needs.insert(name.text().clone());
                self.library_macro(name.text())?.unwrap_or(Denotation::Global(slot))
            }
            _ => Denotation::Global(slot),
        })
    }

    pub(super) fn global_slot(&mut self, name: &Name) -> GlobalSlot {
        let module = self.module_of(name);
        match self.namespace_of(name) {
            Namespace::Program => self.runtime.globals.slot_at(module, name.text()),
            namespace => self.runtime.globals.slot(name.text(), namespace),
        }
    }

    /// That of the macro that first wrote the name, or else that of the form.
    fn module_of(&self, mut name: &Name) -> Option<ModuleId> {
        let mut module = self.module;
        while let Name::Alias(alias) = name {
            if let Scope::Module(own) = alias.scope {
                module = Some(own);
            }
            name = &alias.name;
        }
        module
    }

    pub(super) fn namespace_of(&self, mut name: &Name) -> Namespace {
        while let Name::Alias(alias) = name {
            match alias.scope {
                Scope::Prelude => return Namespace::Prelude,
                Scope::Feature(feature) => return Namespace::Feature(feature),
                Scope::Host if self.namespace == Namespace::HostPrelude => break,
                Scope::Host => return Namespace::HostTemplate,
                _ => name = &alias.name,
            }
        }
        self.namespace
    }

    /// An alias that nothing has bound means what its name meant where its macro was defined.
    pub(super) fn resolve_locally(
        &mut self,
        mut name: &Name,
        mut scope: Scope,
    ) -> Result<Option<Denotation>, Error> {
        loop {
            while let Some(inner) = self.index_of(scope).map(|index| &self.scopes[index]) {
                if let Some(meaning) = inner.names.get(name) {
                    return Ok(Some(meaning.clone()));
                }
                scope = inner.parent;
                self.runtime.meter.spend(1)?;
            }
            let Name::Alias(alias) = name else { return Ok(None) };
            (name, scope) = (&alias.name, alias.scope);
        }
    }

    /// Whether two names, each in its scope, have one binding.
    pub(super) fn same_binding(
        &mut self,
        one: (&Name, Scope),
        other: (&Name, Scope),
    ) -> Result<bool, Error> {
        Ok(match (self.resolve_locally(one.0, one.1)?, self.resolve_locally(other.0, other.1)?) {
            (None, None) => one.0.text() == other.0.text(),
            (Some(Denotation::Local(a)), Some(Denotation::Local(b))) => a == b,
            (Some(Denotation::Macro(a)), Some(Denotation::Macro(b))) => Shared::ptr_eq(&a, &b),
            _ => false,
        })
    }

    /// Whether `syntax` is a marker such as `else`, and not a local of that name.
    pub(super) fn is_marker(
        &mut self,
        syntax: &Syntax,
        marker: &str,
        scope: Scope,
    ) -> Result<bool, Error> {
        match syntax.name() {
            Some(name) if &**name.text() == marker => {
                Ok(self.resolve_locally(name, scope)?.is_none())
            }
            _ => Ok(false),
        }
    }

    /// What the head of a list means, if it is a name.
    pub(super) fn head_of(
        &mut self,
        syntax: &Syntax,
        scope: Scope,
    ) -> Result<Option<Denotation>, Error> {
        let crate::syntax::Shape::List(list) = &syntax.shape else { return Ok(None) };
        list.items.first().and_then(Syntax::name).map(|name| self.resolve(name, scope)).transpose()
    }
}
