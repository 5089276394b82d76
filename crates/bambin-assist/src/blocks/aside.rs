//! Blocks that lie beside the program. The text keeps them, with their place, in a comment:
//! `#;(de-cote 240 80 (avancer) (reculer))`.

use bambin_syntax::Node;

use super::block::{Block, BlockKind, Family, Part, PartKind, Shape};
use super::forms::{Form, SKIP_NEXT};

const STACK: &str = "de-cote";

/// Some forms may be a value or a statement, and must come back as what they were.
const VALUE: &str = "valeur-de-cote";

/// The block of such a comment, with nothing in its last part yet, and the forms that go there.
pub fn aside(item: Node<'_>) -> Option<(Block, Vec<Node<'_>>)> {
    let (prefix, form) = item.prefixed()?;
    // Writing it back would lose a comment just after the `#;`.
    let is_plain = prefix == SKIP_NEXT && item.children().count() == 1;
    let (head, operands) = form.call().filter(|_| is_plain)?;
    let ([x, y], forms) = operands.split_first_chunk()?;
    let kind = match (head, forms) {
        (STACK, [_, ..]) => PartKind::Body,
        (VALUE, [only]) if !only.is_comment() => PartKind::Value,
        _ => return None,
    };
    let place = |it: &Node<'_>| {
        it.text().parse::<u32>().is_ok().then(|| Part::holding(PartKind::Number, it.text()))
    };
    let parts = vec![place(x)?, place(y)?, Part { is_optional: true, ..Part::new(kind, "") }];
    let block = Block::new(BlockKind::Aside, "", Shape::Statement, Family::Comment);
    Some((Block { parts, ..block }, forms.to_vec()))
}

/// The word that follows the `#;` and its bracket.
pub fn head(aside: &Block) -> &'static str {
    if aside.parts.iter().any(Part::is_stack) { STACK } else { VALUE }
}
