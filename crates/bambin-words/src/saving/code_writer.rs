//! Writing the text of procedures and macros.

use super::stored::{Code, Form, Meaning, StoredName};
use super::writer::Writer;
use super::{Unsaved, may_name};
use crate::datum::Datum;
use crate::runtime::Binding;
use crate::sharing::Shared;
use crate::stack::with_room;
use crate::syntax::{Name, Note, Notes, Recipe, Rules, Scope, Shape, Syntax};

impl Writer<'_> {
    /// `captures` are those of any one procedure that has this code.
    pub(super) fn code(
        &mut self,
        recipe: &Shared<Recipe>,
        captures: &[Datum],
    ) -> Result<usize, Unsaved> {
        let (key, scope) = (Shared::as_ptr(recipe).addr(), recipe.scope);
        if let Some(place) = self.code.get_index_of(&key) {
            return Ok(place);
        }
        let captures = recipe.captures.iter().zip(captures);
        let captures =
            captures.map(|(name, it)| Ok((self.name(name, scope)?, matches!(it, Datum::Boxed(_)))));
        let mut code = Code {
            captures: captures.collect::<Result<_, _>>()?,
            parameters: self.forms(&recipe.parameters, scope)?,
            rest: recipe.rest.as_ref().map(|rest| self.form(rest, scope)).transpose()?,
            body: self.forms(&recipe.body, scope)?,
            used: recipe.used,
            is_word: recipe.is_word,
            keywords: Vec::new(),
            expansions: Vec::new(),
            quotations: Vec::new(),
        };
        self.notes(&recipe.notes, scope, &mut code)?;
        self.memory.code.push(code);
        Ok(self.code.insert_full(key).0)
    }

    fn notes(&mut self, notes: &Notes, scope: Scope, code: &mut Code) -> Result<(), Unsaved> {
        let globals = &self.runtime.globals;
        let is_built_in = |slot| matches!(globals.get(slot).binding, Binding::Original(..));
        for slot in notes.keywords.iter().filter(|slot| !is_built_in(**slot)) {
            let name = globals.get(globals.leader(*slot)).name.to_string();
            if !code.keywords.contains(&name) {
                code.keywords.push(name);
            }
        }
        for note in &notes.notes {
            match note {
                Note::Expansion { call, result } => {
                    code.expansions.push([self.form(call, scope)?, self.form(result, scope)?]);
                }
                Note::Quotation(form, value) => {
                    code.quotations.push([self.form(form, scope)?, self.value(value)?]);
                }
                Note::Inner(inner) => with_room(|| self.notes(&inner.notes, scope, code))?,
                Note::Either { slot, built_in, own } => {
                    with_room(|| {
                        self.notes(if is_built_in(*slot) { built_in } else { own }, scope, code)
                    })?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn rules(&mut self, rules: &Rules) -> Result<Meaning, Unsaved> {
        let scope = Scope::Global;
        let literals = rules.literals.iter().map(|name| self.name(name, scope));
        let literals = literals.collect::<Result<_, _>>()?;
        let pairs = rules.rules.iter().map(|(pattern, template)| {
            Ok([self.form(pattern, scope)?, self.form(template, scope)?])
        });
        let ellipsis = rules.ellipsis.to_string();
        Ok(Meaning::Rules { ellipsis, literals, rules: pairs.collect::<Result<_, _>>()? })
    }

    fn forms<'s>(
        &mut self,
        forms: impl IntoIterator<Item = &'s Syntax>,
        scope: Scope,
    ) -> Result<Vec<usize>, Unsaved> {
        forms.into_iter().map(|form| with_room(|| self.form(form, scope))).collect()
    }

    /// `scope` is where its plain names have their meaning.
    fn form(&mut self, syntax: &Syntax, scope: Scope) -> Result<usize, Unsaved> {
        let key = (syntax.address().unwrap_or(std::ptr::from_ref(syntax).addr() + 1), scope);
        if let Some(place) = self.forms.get_index_of(&key) {
            return Ok(place);
        }
        let form = match &syntax.shape {
            // Only `eval` and macros can put a procedure in code, which is made before procedures are.
            Shape::Literal(Datum::Closure(_)) => return Err(Unsaved::Procedure),
            Shape::Literal(value) => Form::Literal(self.value(value)?),
            Shape::Name(name) => Form::Name(self.name(name, scope)?),
            Shape::Vector(list) => Form::Vector(self.forms(&list.items, scope)?),
            Shape::List(list) => {
                let items = self.forms(list.items.iter().chain(list.tail()), scope)?;
                if list.tail().is_some() { Form::Dotted(items) } else { Form::List(items) }
            }
        };
        let (source, bytes) = (syntax.span.source(), syntax.span.bytes());
        let entry = self.sources.entry(source.text().as_ptr().addr());
        self.memory.forms.push((form, [entry.index(), bytes.start, bytes.end]));
        entry.or_insert_with(|| source.clone());
        Ok(self.forms.insert_full(key).0)
    }

    /// A library's code is stored as if one of its macros had put it in the program.
    fn name(&mut self, name: &Name, scope: Scope) -> Result<usize, Unsaved> {
        let key = (name.clone(), scope);
        if let Some(place) = self.names.get_index_of(&key) {
            return Ok(place);
        }
        let stored = match (name, scope) {
            (Name::Plain(text), Scope::Global) => StoredName::Plain(text.to_string()),
            (Name::Plain(_), _) => self.alias(name, Scope::Global, scope)?,
            (Name::Alias(alias), _) => with_room(|| self.alias(&alias.name, scope, alias.scope))?,
        };
        self.memory.names.push(stored);
        Ok(self.names.insert_full(key).0)
    }

    fn alias(&mut self, name: &Name, scope: Scope, home: Scope) -> Result<StoredName, Unsaved> {
        if !may_name(&self.runtime.globals.vocabulary, name.text(), home) {
            return Err(Unsaved::Procedure);
        }
        let name = self.name(name, scope)?;
        Ok(match home {
            Scope::Global | Scope::Local { .. } => StoredName::Alias(name),
            Scope::Host => StoredName::Host(name),
            Scope::Module(_) => return Err(Unsaved::Procedure),
            Scope::Prelude => StoredName::Prelude(name),
            Scope::Feature(feature) => StoredName::Feature(name, feature.id().to_owned()),
        })
    }
}
