//! `syntax-rules`. We expand macros ourselves, so that they are paid for and keep their spans.

mod pattern;
mod template;

use std::rc::Rc;

use bambin_messages::error;
use rustc_hash::FxHashMap;

use self::template::Expansion;
use super::{Denotation, Form, Lowering, Scope};
use crate::Error;
use crate::syntax::{Macro, Name, Shape, Syntax};

/// What a pattern variable stands for. Each ellipsis after it adds a level.
#[derive(Clone)]
enum Match {
    One(Syntax),
    Many(Rc<[Match]>),
}

type Matches = FxHashMap<Name, Match>;

impl Macro {
    fn is_ellipsis(&self, syntax: &Syntax) -> bool {
        syntax
            .name()
            .is_some_and(|name| *name.text() == self.ellipsis && !self.literals.contains(name))
    }
}

impl Lowering<'_> {
    /// `parts` is a name and `(syntax-rules …)`, whose templates take their meaning from `scope`.
    pub(super) fn macro_definition<'s>(
        &mut self,
        parts: &'s [Syntax],
        form: &Form<'_>,
        scope: Scope,
    ) -> Result<(&'s Name, Rc<Macro>), Error> {
        let [name, transformer] = parts else { return Err(form.malformed()) };
        let name = name.name().ok_or_else(|| form.malformed_at(&name.span))?;
        let malformed = |at: &Syntax| form.malformed_at(&at.span);
        let transformer = self.expanded(transformer, scope)?;
        let (ellipsis, rest) = match transformer.items() {
            Some([head, rest @ ..]) if self.is_marker(head, "syntax-rules", scope)? => {
                match rest.first().and_then(Syntax::name) {
                    Some(ellipsis) => (ellipsis.text().clone(), &rest[1..]),
                    None => ("...".into(), rest),
                }
            }
            _ => return Err(malformed(&transformer)),
        };
        let (literals, rules) = rest.split_first().ok_or_else(|| malformed(&transformer))?;
        let names = literals
            .items()
            .and_then(|items| items.iter().map(|item| item.name().cloned()).collect());
        let rules = rules.iter().map(|rule| match rule.items() {
            Some([pattern, template]) => {
                Ok((operands_of(pattern).ok_or(pattern)?, template.clone()))
            }
            _ => Err(rule),
        });
        let rules: Vec<_> = rules.collect::<Result<_, _>>().map_err(malformed)?;
        let literals: Vec<Name> = names.ok_or_else(|| malformed(literals))?;
        self.pay_for(rules.len() + literals.len())?;
        Ok((name, Rc::new(Macro { ellipsis, literals, rules, scope })))
    }

    /// `syntax`, rewritten until it is no longer a use of a macro.
    pub(super) fn expanded(&mut self, syntax: &Syntax, scope: Scope) -> Result<Syntax, Error> {
        let mut current = syntax.clone();
        while let Some(Denotation::Macro(rules)) = self.head_of(&current, scope)? {
            self.note_call(&current.span);
            current = self
                .expand(&rules, &current, scope)
                .map_err(|error| error.at(syntax.span.clone()))?;
        }
        Ok(current)
    }

    fn expand(&mut self, rules: &Macro, call: &Syntax, scope: Scope) -> Result<Syntax, Error> {
        let operands = operands_of(call).unwrap_or_else(|| call.clone());
        if let Shape::List(list) = &operands.shape {
            self.runtime.meter.spend(list.items.len())?;
        }
        for (pattern, template) in &rules.rules {
            let mut matches = Matches::default();
            if self.fits(rules, pattern, &operands, scope, &mut matches)? {
                return Expansion::new(rules, self).fill(template, &matches);
            }
        }
        let word = call.items().and_then(|items| items.first()?.name());
        let error = error!("syntax", "no-rule-fits", word = word.map_or("", |name| name.text()));
        Err(error.at(call.span.clone()))
    }
}

/// A list without its first item.
fn operands_of(syntax: &Syntax) -> Option<Syntax> {
    let Shape::List(list) = &syntax.shape else { return None };
    Some(Syntax::list(list.items.get(1..)?.to_vec(), list.tail.clone(), syntax.span.clone()))
}
