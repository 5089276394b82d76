//! The objects that an author's legends create, found without running anything.

use std::rc::Rc;

use super::clause::split;
use crate::reader::read;
use crate::syntax::Syntax;
use crate::{Limits, Span};

/// The objects of each legend that is written out in a call of `dessiner-monde`.
pub(super) fn objects(code: &[&Span]) -> Vec<Rc<str>> {
    let forms = |part: &&Span| read(part.text(), &|_| (*part).clone(), Limits::default().nesting);
    let forms: Vec<Syntax> = code.iter().flat_map(forms).flatten().collect();
    let (mut pending, mut objects) = (Vec::from_iter(&forms), Vec::new());
    while let Some(form) = pending.pop() {
        if let Some((name, [legend, ..])) = split(form)
            && name == "dessiner-monde"
            && let Some([_quote, entries]) = legend.items()
        {
            let object = |entry: &Syntax| Some(entry.items()?.get(1)?.name()?.text().clone());
            objects.extend(entries.items().unwrap_or_default().iter().filter_map(object));
        }
        pending.extend(form.items().unwrap_or_default());
    }
    objects
}
