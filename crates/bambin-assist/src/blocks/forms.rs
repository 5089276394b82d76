//! The shapes of form that have a block. Blocks keep comments, and names as they are spelt.

use bambin_syntax::{Kind, Node};

pub const SKIP_NEXT: &str = "#;";

pub trait Form<'a> {
    /// Its text, if it is a name.
    fn spelling(self) -> Option<&'a str>;

    /// Whether it is one short word, quoted or not: `n`, `3` or `'obstacle`.
    fn is_word(&self) -> bool;

    /// The name at the head of a list in round brackets and without a dot, and what follows it.
    fn call(self) -> Option<(&'a str, Vec<Node<'a>>)>;
}

impl<'a> Form<'a> for Node<'a> {
    fn spelling(self) -> Option<&'a str> {
        self.name().is_some_and(|name| name != ".").then(|| self.text())
    }

    fn is_word(&self) -> bool {
        let quoted = self.children().next().filter(|_| *self.kind() == Kind::Quoted);
        matches!(quoted.unwrap_or(*self).kind(), Kind::Name(_) | Kind::Number | Kind::Literal)
            && !self.text().contains(char::is_whitespace)
    }

    fn call(self) -> Option<(&'a str, Vec<Self>)> {
        let mut inside = self.text().starts_with('(').then(|| self.children())?;
        let (head, operands) = (inside.next()?.spelling()?, Vec::from_iter(inside));
        operands.iter().all(|item| item.text() != ".").then_some((head, operands))
    }
}
