//! Filling in a macro's template.

use bambin_messages::error;
use rustc_hash::FxHashMap;

use super::{Macro, Match, Matches};
use crate::Error;
use crate::lowering::Lowering;
use crate::syntax::{Items, Name, Shape, Syntax};

/// One use of a macro.
pub(super) struct Expansion<'a, 'runtime> {
    rules: &'a Macro,
    lowering: &'a mut Lowering<'runtime>,
    /// Hygiene: within this use, each name of the template has one fresh alias.
    aliases: FxHashMap<Name, Name>,
    /// Inside `(... template)`, an ellipsis is an ordinary name.
    is_escaped: bool,
}

impl<'a, 'runtime> Expansion<'a, 'runtime> {
    pub(super) fn new(rules: &'a Macro, lowering: &'a mut Lowering<'runtime>) -> Self {
        Self { rules, lowering, aliases: FxHashMap::default(), is_escaped: false }
    }

    pub(super) fn fill(&mut self, template: &Syntax, matches: &Matches) -> Result<Syntax, Error> {
        self.lowering.pay_for(1)?;
        let span = template.span.clone();
        let filled = crate::stack::with_room(|| match &template.shape {
            Shape::Literal(_) => Ok(template.clone()),
            Shape::Name(name) => match matches.get(name) {
                Some(Match::One(input)) => Ok(input.clone()),
                Some(Match::Many(_)) => Err(misplaced_ellipsis(template)),
                None => {
                    let alias = self
                        .aliases
                        .entry(name.clone())
                        .or_insert_with(|| name.alias(self.rules.scope));
                    Ok(Syntax { shape: Shape::Name(alias.clone()), span })
                }
            },
            Shape::Vector(list) => Ok(Syntax::vector(self.fill_items(list, matches)?, span)),
            Shape::List(list) => match template.items() {
                Some([dots, inner]) if self.is_ellipsis(dots) => {
                    self.is_escaped = true;
                    let filled = self.fill(inner, matches);
                    self.is_escaped = false;
                    filled
                }
                _ => {
                    let items = self.fill_items(list, matches)?;
                    let tail =
                        list.tail.as_ref().map(|tail| self.fill(tail, matches)).transpose()?;
                    let joined = tail.as_ref().and_then(Syntax::items).map_or(0, <[Syntax]>::len);
                    self.lowering.pay_for(joined / 4)?;
                    Ok(Syntax::list(items, tail, span))
                }
            },
        })?;
        self.lowering.check_depth(filled.depth())?;
        Ok(filled)
    }

    fn is_ellipsis(&self, syntax: &Syntax) -> bool {
        !self.is_escaped && self.rules.is_ellipsis(syntax)
    }

    fn fill_items(&mut self, list: &Items, matches: &Matches) -> Result<Vec<Syntax>, Error> {
        let (mut filled, mut rest) = (Vec::new(), &list.items[..]);
        while let [item, after @ ..] = rest {
            let dots = after.iter().take_while(|next| self.is_ellipsis(next)).count();
            self.repeat(item, dots, matches, &mut filled)?;
            rest = &after[dots..];
        }
        Ok(filled)
    }

    /// Fills `template` once for each match, through as many levels as it has `dots`.
    fn repeat(
        &mut self,
        template: &Syntax,
        dots: usize,
        matches: &Matches,
        filled: &mut Vec<Syntax>,
    ) -> Result<(), Error> {
        if dots == 0 {
            filled.push(self.fill(template, matches)?);
            return Ok(());
        }
        let names = self.lowering.names_in(template)?;
        let used: Vec<_> =
            names.iter().filter_map(|name| Some((name, matches.get(name)?))).collect();
        let mut lengths = used.iter().filter_map(|(_, found)| match found {
            Match::Many(rows) => Some(rows.len()),
            Match::One(_) => None,
        });
        let length = lengths.next().filter(|first| lengths.all(|other| other == *first));
        for index in 0..length.ok_or_else(|| misplaced_ellipsis(template))? {
            let row = used.iter().map(|(name, found)| match found {
                Match::Many(rows) => ((*name).clone(), rows[index].clone()),
                Match::One(_) => ((*name).clone(), (*found).clone()),
            });
            self.lowering.runtime.meter.spend(used.len())?;
            crate::stack::with_room(|| self.repeat(template, dots - 1, &row.collect(), filled))?;
        }
        Ok(())
    }
}

fn misplaced_ellipsis(template: &Syntax) -> Error {
    error!("syntax", "misplaced-ellipsis").at(template.span.clone())
}
