//! Blocks to text, which the reader accepts whatever has been typed in them.

use bambin_syntax::layout::quoted;
use bambin_syntax::{EMPTY_SLOT, Tree};
use bambin_words::{Id, check_syntax};

use super::aside;
use super::block::{Block, BlockKind, Part, PartKind};
use super::forms::SKIP_NEXT;
use super::rename::{Renaming, changes, rename};

/// What makes one form of the several blocks of a branch.
pub const GROUPING: Id = Id::FAIRE;

/// What keeps the place of an empty second branch, which does nothing.
pub const NO_OTHERWISE: &str = "#;…";

#[derive(Default)]
struct Writer {
    text: String,
    /// Whatever comes next would be part of a comment on this line.
    is_in_comment: bool,
    /// A renamed definition is first written under its old name, which its uses still bear.
    renamings: Vec<Renaming>,
}

/// The text of a program.
pub fn write(blocks: Vec<Block>) -> String {
    let mut writer = Writer::default();
    writer.stack(&blocks, 0);
    let text = rename(writer.text, &writer.renamings);
    if blocks.is_empty() { text } else { text + "\n" }
}

impl Writer {
    fn new_line(&mut self, indent: usize) {
        if !self.text.is_empty() {
            self.text += &format!("\n{}", " ".repeat(indent));
        }
        self.is_in_comment = false;
    }

    fn stack(&mut self, blocks: &[Block], indent: usize) {
        for block in blocks {
            let may_follow = !self.text.is_empty() && !self.is_in_comment;
            match block.lines_before {
                0 if block.is_comment() && may_follow => self.text.push(' '),
                2 if !self.text.is_empty() => {
                    self.text.push('\n');
                    self.new_line(indent);
                }
                _ => self.new_line(indent),
            }
            self.block(block, indent);
        }
    }

    fn block(&mut self, block: &Block, indent: usize) {
        let letters = block.parts.first().map_or("", |part| &part.text);
        match block.kind {
            BlockKind::Call => self.call(&block.text, block, indent),
            BlockKind::Aside => {
                self.text += SKIP_NEXT;
                self.call(aside::head(block), block, indent);
            }
            BlockKind::Name | BlockKind::Code => self.text += &block.text,
            BlockKind::Text => self.text += &quoted(letters),
            BlockKind::Comment => {
                self.text += format!("{}{}", block.text, letters.replace('\n', " ")).trim_end();
            }
        }
        // The code that ends a long program may end with a comment.
        let last_line = block.text.lines().last().unwrap_or_default();
        self.is_in_comment =
            block.is_comment() || (block.kind == BlockKind::Code && last_line.contains(';'));
    }

    fn call(&mut self, head: &str, block: &Block, indent: usize) {
        let is_written = |part: &Part| {
            !part.is_optional || !part.text.trim().is_empty() || !part.blocks.is_empty()
        };
        let has_otherwise = block.parts.iter().filter(|it| it.kind == PartKind::Branch).count() > 1;
        let last = block.parts.iter().rposition(|part| has_otherwise || is_written(part));
        let parts = &block.parts[..last.map_or(0, |it| it + 1)];
        let is_short = match Vec::from_iter(parts.iter().filter(|part| part.is_stack()))[..] {
            [only] => matches!(&only.blocks[..], [one] if is_simple(one)) || only.blocks.is_empty(),
            _ => false,
        };
        self.text += &format!("({head}");
        for (index, part) in parts.iter().enumerate() {
            let is_needed = !part.is_optional || index + 1 < parts.len();
            match part.kind {
                PartKind::Parameters => {}
                PartKind::Definition => match parts.get(index + 1) {
                    Some(next) if next.kind == PartKind::Parameters && is_written(next) => {
                        self.names(" (", part);
                        self.names(" ", next);
                        self.text.push(')');
                    }
                    _ => self.names(" ", part),
                },
                PartKind::Branch if has_otherwise && !is_needed && forms_in(part) == 0 => {
                    self.stack(&part.blocks, indent + 4);
                    self.new_line(indent + 4);
                    self.text += NO_OTHERWISE;
                }
                PartKind::Body if !is_short => self.body(part, is_needed, indent + 2),
                PartKind::Branch if !is_short => self.branch(part, is_needed, indent + 4),
                _ => self.operand(part, indent),
            }
        }
        self.close(indent);
    }

    fn names(&mut self, before: &str, part: &Part) {
        for (index, (was, now)) in changes(part).into_iter().enumerate() {
            self.text += if index == 0 { before } else { " " };
            if was != now {
                let (start, hides_thing) = (self.text.len(), part.hides_thing);
                self.renamings.push(Renaming { start, now, hides_thing });
            }
            self.text += &was;
        }
    }

    fn close(&mut self, indent: usize) {
        if self.is_in_comment {
            self.new_line(indent);
        }
        self.text.push(')');
    }

    fn operand(&mut self, part: &Part, indent: usize) {
        if self.is_in_comment {
            self.new_line(indent + 1);
        }
        self.text.push(' ');
        match part.blocks.first() {
            Some(block) => self.block(block, indent + 2),
            None => self.text += &typed(&part.text, part.kind),
        }
    }

    fn body(&mut self, part: &Part, is_needed: bool, indent: usize) {
        self.stack(&part.blocks, indent);
        if is_needed && forms_in(part) == 0 {
            self.new_line(indent);
            self.text += EMPTY_SLOT;
        }
    }

    fn branch(&mut self, part: &Part, is_needed: bool, indent: usize) {
        if forms_in(part) <= 1 {
            return self.body(part, is_needed, indent);
        }
        self.new_line(indent);
        self.text += &format!("({GROUPING}");
        self.stack(&part.blocks, indent + 2);
        self.close(indent);
    }
}

fn forms_in(stack: &Part) -> usize {
    stack.blocks.iter().filter(|block| !block.is_comment()).count()
}

fn is_simple(block: &Block) -> bool {
    !block.is_comment() && !block.text.contains('\n') && !block.parts.iter().any(Part::is_stack)
}

/// What is typed in a slot is code if it is one form, and else a string. A number may have a
/// decimal comma.
pub(super) fn typed(text: &str, slot: PartKind) -> String {
    let with_point = text.trim().replacen(',', ".", 1);
    if slot == PartKind::Number && text.contains(',') && with_point.parse::<f64>().is_ok() {
        return with_point.trim_end_matches('.').to_owned();
    }
    let tree = Tree::new(text);
    match Vec::from_iter(tree.root().children())[..] {
        [] => EMPTY_SLOT.to_owned(),
        [only] if !only.is_comment() && check_syntax(&text.into()).is_ok() => {
            only.text().to_owned()
        }
        _ => quoted(text),
    }
}
