//! What the indentation of a line says about the list that it belongs to.

use bambin_syntax::layout::Indentation;

use crate::advice::fit::{Cost, RARE};

/// The indentation plainly disagrees with the brackets.
const AGAINST: Cost = 8;

/// How the items of a list are laid out so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// `None` at the top level.
    opener: Option<Indentation>,
    /// The column of the last item that started a line.
    aligned: Option<usize>,
    /// The column of the last item, if it is a list on the first line.
    last_list: Option<usize>,
}

impl Layout {
    pub(super) fn opened_at(opener: Indentation) -> Self {
        Self { opener: Some(opener), ..Self::default() }
    }

    /// Adds an item, and gives the cost of its place. A line under a badly placed one costs nothing
    /// more, so that a program without indentation still has a cheap parse.
    pub(super) fn add(&mut self, item: Indentation, is_list: bool) -> Cost {
        if !item.starts_line {
            self.last_list = is_list.then_some(item.column);
            // Where the actions have a line each, one seldom shares it.
            return if is_list && self.opener.is_some() && self.aligned.is_some() { 2 } else { 0 };
        }
        let column = item.column;
        let outside = match self.opener {
            Some(opener) if column <= opener.indent => AGAINST,
            Some(opener) if column <= opener.column => RARE + 1,
            _ => 0,
        };
        match (self.aligned.replace(column), self.last_list) {
            (Some(above), _) if above == column => {
                if outside > 0 && item.follows_blank_line {
                    RARE
                } else {
                    0
                }
            }
            (Some(above), _) if column > above + 1 => outside + AGAINST,
            (Some(above), _) if column > above || self.opener.is_some() => outside + RARE + 1,
            (None, Some(list)) if column > list + 1 => outside + AGAINST,
            _ => outside,
        }
    }

    /// The cost of ending the list with a bracket there. One that starts a line lies under its own.
    pub(super) fn close(&self, closer: Indentation) -> Cost {
        match self.opener.filter(|_| closer.starts_line) {
            Some(opener) if closer.column < opener.indent => AGAINST,
            Some(opener) if closer.column != opener.indent && closer.column != opener.column => {
                RARE
            }
            _ => 0,
        }
    }
}
