//! Matching a macro's use against a pattern.

use super::{Match, Matches, Rules};
use crate::datum::equal;
use crate::lowering::{Lowering, Scope};
use crate::sharing::Shared;
use crate::syntax::{Items, Name, Shape, Syntax};
use crate::{Error, Span};

impl Lowering<'_> {
    /// Whether `input`, which stands in `scope`, fits. The pattern's variables go in `matches`.
    pub(super) fn fits(
        &mut self,
        rules: &Rules,
        pattern: &Syntax,
        input: &Syntax,
        scope: Scope,
        matches: &mut Matches,
    ) -> Result<bool, Error> {
        self.runtime.meter.spend(4 + rules.literals.len())?;
        crate::stack::with_room(|| match (&pattern.shape, &input.shape) {
            (Shape::Name(literal), _) if rules.literals.contains(literal) => match input.name() {
                Some(name) => self.same_binding((literal, rules.scope), (name, scope)),
                None => Ok(false),
            },
            (Shape::Name(variable), _) => {
                if &**variable.text() != "_" {
                    matches.insert(variable.clone(), (0, Match::One(input.clone())));
                }
                Ok(true)
            }
            (Shape::Literal(a), Shape::Literal(b)) => equal(a, b, &mut self.runtime.meter),
            (Shape::List(pattern), Shape::List(items))
            | (Shape::Vector(pattern), Shape::Vector(items)) => {
                self.items_fit(rules, pattern, (items, &input.span), scope, matches)
            }
            _ => Ok(false),
        })
    }

    fn items_fit(
        &mut self,
        rules: &Rules,
        pattern: &Items,
        (input, span): (&Items, &Span),
        scope: Scope,
        matches: &mut Matches,
    ) -> Result<bool, Error> {
        self.runtime.meter.spend(pattern.items.len())?;
        let dots = pattern.items.iter().skip(1).position(|item| rules.is_ellipsis(item));
        let (before, repeated, after) = match dots {
            Some(at) => (&pattern.items[..at], Some(&pattern.items[at]), &pattern.items[at + 2..]),
            None => (&pattern.items[..], None, &[][..]),
        };
        let Some(spare) = input.items.len().checked_sub(before.len() + after.len()) else {
            return Ok(false);
        };
        let (first, rest) = input.items.split_at(before.len());
        let (middle, rest) = rest.split_at(if repeated.is_some() { spare } else { 0 });
        let (last, rest) = rest.split_at(after.len());
        if pattern.tail().is_none() && (!rest.is_empty() || input.tail().is_some()) {
            return Ok(false);
        }
        for (pattern, input) in before.iter().zip(first).chain(after.iter().zip(last)) {
            if !self.fits(rules, pattern, input, scope, matches)? {
                return Ok(false);
            }
        }
        if let Some(repeated) = repeated
            && !self.all_fit(rules, repeated, middle, scope, matches)?
        {
            return Ok(false);
        }
        let Some(tail) = pattern.tail() else { return Ok(true) };
        self.pay_for(rest.len() / 4)?;
        self.fits(
            rules,
            tail,
            &Syntax::list(rest.to_vec(), input.tail().cloned(), span.clone()),
            scope,
            matches,
        )
    }

    fn all_fit(
        &mut self,
        rules: &Rules,
        pattern: &Syntax,
        inputs: &[Syntax],
        scope: Scope,
        matches: &mut Matches,
    ) -> Result<bool, Error> {
        let mut names = self.names_in(rules, pattern)?;
        names.retain(|(name, _)| !rules.literals.contains(name) && &**name.text() != "_");
        let mut columns = vec![Vec::new(); names.len()];
        for input in inputs {
            let mut row = Matches::default();
            if !self.fits(rules, pattern, input, scope, &mut row)? {
                return Ok(false);
            }
            self.pay_for(names.len() / 4)?;
            for ((name, _), column) in names.iter().zip(&mut columns) {
                column.extend(row.get(name).map(|(_, found)| found.clone()));
            }
        }
        for ((name, ellipses), column) in names.into_iter().zip(columns) {
            matches.insert(name, (ellipses + 1, Match::Many(Shared::from(column))));
        }
        Ok(true)
    }

    /// Each name in `syntax` with the number of ellipses that follow it there, without repeats.
    pub(super) fn names_in(
        &mut self,
        rules: &Rules,
        syntax: &Syntax,
    ) -> Result<Vec<(Name, usize)>, Error> {
        let (mut names, mut pending) = (indexmap::IndexSet::new(), vec![(syntax, 0)]);
        while let Some((next, ellipses)) = pending.pop() {
            self.runtime.meter.spend(2)?;
            match &next.shape {
                Shape::Name(name) => drop(names.insert((name.clone(), ellipses))),
                Shape::List(list) | Shape::Vector(list) => {
                    pending.extend(list.tail().map(|tail| (tail, ellipses)));
                    let mut following = 0;
                    for item in list.items.iter().rev() {
                        if rules.is_ellipsis(item) {
                            following += 1;
                        } else {
                            pending.push((item, ellipses + std::mem::take(&mut following)));
                        }
                    }
                }
                Shape::Literal(_) => {}
            }
        }
        Ok(names.into_iter().collect())
    }
}
