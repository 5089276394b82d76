//! The part of the prelude that is compiled only when a program names it.

use std::sync::LazyLock;

use bambin_syntax::{Piece, outline, pieces};
use rustc_hash::FxHashMap;

use super::{Denotation, Lowering};
use crate::reader::read;
use crate::runtime::{Binding, Namespace, Runtime};
use crate::syntax::{Scope, Syntax};
use crate::{Error, Id, Limits, Source};

/// The text of each definition, by the name that it defines.
static DEFINITIONS: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let forms = bambin_prelude::ON_DEMAND
        .iter()
        .flat_map(|file| outline(file).forms.into_iter().map(|bytes| &file[bytes]));
    let named = forms.filter_map(|form| {
        let (_, name) = pieces(form).filter(|(piece, _)| *piece == Piece::Name).nth(1)?;
        Some((&form[name], form))
    });
    named.collect()
});

/// The definition of a name of the prelude's, unless it has been run already.
pub fn missing_definition(runtime: &mut Runtime, name: &str) -> Option<Syntax> {
    let slot = runtime.globals.slot(name, Namespace::Prelude);
    let is_missing = matches!(runtime.globals.get(slot).binding, Binding::Unbound);
    is_missing.then(|| library_definition(name)).flatten()
}

fn library_definition(name: &str) -> Option<Syntax> {
    let source = Source::new("library.scm", *DEFINITIONS.get(name)?);
    read(source.text(), &|bytes| source.span(bytes), Limits::default().nesting).ok()?.pop()
}

impl Lowering<'_> {
    /// The prelude's macro of that name, if it has one.
    pub(super) fn library_macro(&mut self, name: &str) -> Result<Option<Denotation>, Error> {
        let slot = self.runtime.globals.slot(name, Namespace::Prelude);
        if let Binding::Macro(rules) = &self.runtime.globals.get(slot).binding {
            return Ok(Some(Denotation::Macro(rules.clone())));
        }
        let is_macro = DEFINITIONS
            .get(name)
            .is_some_and(|text| text[1..].starts_with(Id::DEFINE_SYNTAX.name()));
        let Some(definition) = is_macro.then(|| library_definition(name)).flatten() else {
            return Ok(None);
        };
        let rules = self.macro_defined_by(&definition, Scope::Prelude)?;
        Ok(rules.map(|rules| {
            self.runtime.globals.bind(slot, Binding::Macro(rules.clone()));
            Denotation::Macro(rules)
        }))
    }
}
