//! An error, with the code round it.

use bambin_messages::{Error, Message};
use bambin_syntax::Node;

use super::lexicon::{Lexicon, MOST_ITEMS};

#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    pub(super) error: &'a Error,
    pub(super) lexicon: &'a Lexicon<'a>,
    /// What the error marks.
    pub(super) node: Node<'a>,
}

impl<'a> Case<'a> {
    /// The list at fault, or the one that holds the word at fault. It may be the root.
    pub(super) fn list(self) -> Node<'a> {
        if self.node.is_list() { self.node } else { self.node.parent() }
    }

    /// The items of that list. For a word outside all brackets, those of its line from the first
    /// word on: `av 50`.
    pub(super) fn items(self) -> Vec<Node<'a>> {
        if !self.list().is_root() {
            return self.list().items().take(MOST_ITEMS).collect();
        }
        let is_word = |node: &Node<'_>| !node.is_list();
        let before = std::iter::successors(Some(self.node), |node| node.left().filter(is_word));
        let first = before.take(MOST_ITEMS).last();
        std::iter::successors(first, |node| node.right()).take(MOST_ITEMS).collect()
    }

    /// The name that the error says is unknown or forbidden.
    pub(super) fn missing_name(self) -> Option<&'a str> {
        self.node.name().filter(|_| matches!(self.error.code(), "unknown-word" | "forbidden"))
    }

    pub(super) fn may_name(self, name: &str) -> bool {
        self.lexicon.may_name(name, self.node.start())
    }

    /// The error with another message, and its help, at the same place.
    pub(super) fn say(self, message: Message) -> Error {
        self.error.clone().reworded(message)
    }

    /// The error with another help.
    pub(super) fn help(self, help: Message) -> Error {
        self.error.clone().with_help(help)
    }
}
