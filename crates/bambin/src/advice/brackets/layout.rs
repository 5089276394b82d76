//! What the indentation of a line says about the list that it belongs to.

use crate::advice::fit::{Cost, RARE};

/// The indentation plainly disagrees with the brackets.
const AGAINST: Cost = 8;
const TAB: usize = 4;

/// Where a token stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pub(super) column: usize,
    /// The column of the first token of its line.
    pub(super) indent: usize,
    pub(super) starts_line: bool,
    pub(super) follows_blank_line: bool,
}

impl Spot {
    /// The spot of a token that starts `between` after the start of this one.
    pub(super) fn after(self, between: &str, starts_line: bool) -> Self {
        let (start, line) =
            between.rsplit_once('\n').map_or((self.column, between), |(_, line)| (0, line));
        let advance = |column: usize, letter| {
            if letter == '\t' { (column / TAB + 1) * TAB } else { column + 1 }
        };
        let column = line.chars().fold(start, advance);
        let mut inner_lines = between.split('\n').skip(1).collect::<Vec<_>>();
        inner_lines.pop();
        Self {
            column,
            indent: if starts_line { column } else { self.indent },
            starts_line,
            follows_blank_line: inner_lines.iter().any(|line| line.trim().is_empty()),
        }
    }
}

/// How the items of a list are laid out so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// `None` at the top level.
    opener: Option<Spot>,
    /// The column of the last item that started a line.
    aligned: Option<usize>,
    /// The column of the last item, if it is a list on the first line.
    last_list: Option<usize>,
}

impl Layout {
    pub(super) fn opened_at(opener: Spot) -> Self {
        Self { opener: Some(opener), ..Self::default() }
    }

    /// Adds an item, and gives the cost of its place. A line under a badly placed one costs nothing
    /// more, so that a program without indentation still has a cheap reading.
    pub(super) fn add(&mut self, item: Spot, is_list: bool) -> Cost {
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
    pub(super) fn close(&self, closer: Spot) -> Cost {
        match self.opener.filter(|_| closer.starts_line) {
            Some(opener) if closer.column < opener.indent => AGAINST,
            Some(opener) if closer.column != opener.indent && closer.column != opener.column => {
                RARE
            }
            _ => 0,
        }
    }
}
