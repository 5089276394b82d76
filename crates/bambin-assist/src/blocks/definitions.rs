//! The words and variables that a program defines.

use bambin_syntax::{Node, fold};
use bambin_words::runtime::Defines;
use bambin_words::{Id, built_in_word};

use super::aside::aside;
use super::block::{Block, BlockKind, Family, Part, PartKind, Shape, shape_of};
use super::forms::Form;
use crate::ids::Ids;

#[derive(Default)]
pub struct Definitions {
    /// An empty call of each.
    pub words: Vec<Block>,
    /// Parameters too.
    pub variables: Vec<String>,
}

impl Definitions {
    /// Looks no more than `depth` brackets deep.
    pub fn collect(&mut self, items: &[Node<'_>], depth: usize) {
        for (head, operands) in items.iter().filter(|_| depth > 0).filter_map(|item| item.call()) {
            if let (Some(word), Some(header)) = (built_in_word(head), operands.first()) {
                match (Defines::of(word.id()), header.spelling(), header.call()) {
                    (Some(Defines::Value), Some(name), _) => self.add_variable(name),
                    (Some(Defines::Word), Some(name), _) => {
                        self.add_word(name, &[], &operands[1..])
                    }
                    (Some(Defines::Word | Defines::Value), _, Some((name, parameters))) => {
                        self.add_word(name, &parameters, &operands[1..]);
                    }
                    (_, Some(name), _) if word.id() == Id::POUR_CHAQUE => self.add_variable(name),
                    _ => {}
                }
            }
            self.collect(&operands, depth - 1);
        }
        // A block keeps its looks while its definition is set aside.
        for (_, forms) in items.iter().filter(|_| depth > 0).filter_map(|item| aside(*item)) {
            self.collect(&forms, depth - 1);
        }
    }

    pub fn word(&self, name: &str) -> Option<&Block> {
        let name = fold(name);
        self.words.iter().find(|word| fold(&word.text) == name)
    }

    pub fn has_variable(&self, name: &str) -> bool {
        let name = fold(name);
        self.variables.iter().any(|variable| fold(variable) == name)
    }

    fn add_variable(&mut self, name: &str) {
        if !self.has_variable(name) {
            self.variables.push(name.to_owned());
        }
    }

    fn add_word(&mut self, name: &str, parameters: &[Node<'_>], body: &[Node<'_>]) {
        let parameters = Vec::from_iter(parameters.iter().filter_map(|item| item.spelling()));
        parameters.iter().for_each(|name| self.add_variable(name));
        if self.word(name).is_none() {
            let last = body.iter().rev().find(|item| !item.is_comment());
            let given = last.and_then(|last| shape_of(&built_in_word(last.call()?.0)?));
            let given = given.or_else(|| returns_value(body).then_some(Shape::Value));
            let shape = if name.ends_with('?') { Some(Shape::Condition) } else { given };
            let shape = shape.unwrap_or(Shape::Statement);
            let parts = parameters.iter().map(|name| Part::new(PartKind::Value, name)).collect();
            self.words
                .push(Block { parts, ..Block::new(BlockKind::Call, name, shape, Family::Own) });
        }
    }
}

fn returns_value(body: &[Node<'_>]) -> bool {
    let mut inside = body.iter().flat_map(|form| form.descendants().chain([*form]));
    inside.any(|form| form.head_id() == Some(Id::RENVOYER) && form.item_count() > 1)
}
