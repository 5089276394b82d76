//! Text to blocks. Writing them back gives the same tokens, so looking changes nothing.

use bambin_core::World;
use bambin_syntax::layout::utf16_range;
use bambin_syntax::{EMPTY_SLOT, Kind, Node, Tree, pieces};
use bambin_words::signature::operands;
use bambin_words::{Id, built_in_word, check_syntax};
use serde::Serialize;

use super::aside::aside;
use super::block::{Block, BlockKind, Family, Part, PartKind, Shape};
use super::definitions::Definitions;
use super::forms::Form;
use super::scope::Names;
use super::write::{GROUPING, NO_OTHERWISE, typed};

/// Blocks are slow to draw, so what follows so many tokens is one block of code.
const MOST_TOKENS: usize = 1500;

/// A form nested deeper than this is one block of code too.
const DEEPEST: usize = 16;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BlockProgram {
    pub blocks: Vec<Block>,
    /// An empty call of each word that the program defines.
    pub words: Vec<Block>,
    pub variables: Vec<String>,
}

struct Reader<'a> {
    text: &'a str,
    own: Definitions,
    names: Names,
    world: &'a World,
}

/// The blocks of a text, unless the reader refuses it.
pub fn read(text: &str) -> Option<BlockProgram> {
    read_for(text, &World::default())
}

/// The same for a kind of world. On a sheet, `(tourner-gauche)` has an empty slot for its angle.
pub fn read_for(text: &str, world: &World) -> Option<BlockProgram> {
    let source = text.into();
    check_syntax(&source).ok()?;
    let (text, tree) = (source.text(), Tree::new(&source));
    let items = Vec::from_iter(tree.root().children());
    let mut size = 0;
    let fitting = items.iter().take_while(|item| {
        size += pieces(item.text()).count();
        size <= MOST_TOKENS
    });
    let (shown, rest) = items.split_at(fitting.count());
    let mut reader = Reader { text, own: Definitions::default(), names: Names::of(&items), world };
    reader.own.collect(shown, DEEPEST);
    let mut blocks = reader.stack(shown, 0);
    if let (Some(first), Some(last)) = (rest.first(), rest.last()) {
        let bytes = first.start()..last.bytes().end;
        let code =
            Block::new(BlockKind::Code, &text[bytes.clone()], Shape::Statement, Family::Other);
        blocks.push(Block { range: Some(utf16_range(text, bytes)), ..code });
    }
    Some(BlockProgram { blocks, words: reader.own.words, variables: reader.own.variables })
}

impl Reader<'_> {
    fn stack(&self, items: &[Node<'_>], depth: usize) -> Vec<Block> {
        items.iter().map(|item| self.block(*item, Shape::Statement, depth)).collect()
    }

    /// `place` is the shape of what is expected there.
    fn block(&self, item: Node<'_>, place: Shape, depth: usize) -> Block {
        let text = item.text();
        let code = |family| Block::new(BlockKind::Code, text, place, family);
        let mut block = if text.starts_with(';') {
            let (semicolons, words) =
                text.split_at(text.len() - text.trim_start_matches([';', ' ']).len());
            Block::comment(semicolons, words.trim_end())
        } else if let Some((mut block, forms)) = aside(item).filter(|_| depth == 0) {
            let held = &mut block.parts[2];
            let place = if held.is_stack() { Shape::Statement } else { Shape::Value };
            held.blocks = forms.iter().map(|it| self.block(*it, place, depth + 1)).collect();
            block
        } else if item.is_comment() {
            code(Family::Comment)
        } else if let Some(letters) = letters_of(item) {
            Block::string(letters)
        } else if item.is_word() && text != EMPTY_SLOT {
            let is_variable = self.own.has_variable(text);
            let family = if is_variable { Family::Variable } else { Family::Constant };
            Block::new(BlockKind::Name, text, Shape::Value, family)
        } else {
            self.call(item, depth).unwrap_or_else(|| code(Family::Other))
        };
        if block.shape == Shape::Statement {
            block.shape = place;
        }
        let range = Some(utf16_range(self.text, item.bytes()));
        Block { range, lines_before: item.lines_before(), ..block }
    }

    fn call(&self, item: Node<'_>, depth: usize) -> Option<Block> {
        let (head, given) = item.call().filter(|_| depth < DEEPEST)?;
        let own = self.own.word(head);
        let word = built_in_word(head).filter(|_| own.is_none() && !self.own.has_variable(head));
        let word =
            word.map(|word| word.on_sheet_taking(given.len()).unwrap_or(word.in_world(self.world)));
        let mut block = match (own, &word) {
            (Some(own), _) => own.clone(),
            (_, Some(word)) if word.id() == Id::DEFINE && given.first()?.spelling().is_some() => {
                Block::of(&Id::VARIABLE.word())?
            }
            (_, Some(word)) => Block::of(word)?,
            _ => Block::new(BlockKind::Call, head, Shape::Statement, Family::Other),
        };
        block.text = head.to_owned();
        let mut rest = &given[..];
        let mut parts = Vec::new();
        for part in std::mem::take(&mut block.parts) {
            parts.push(match part.kind {
                PartKind::Body => self.body(part, std::mem::take(&mut rest), depth + 1),
                PartKind::Branch if rest.is_empty() && part.is_optional => continue,
                PartKind::Branch => self.branch(part, &mut rest, depth + 1),
                PartKind::Definition => self.definition(part, *rest.split_off_first()?)?,
                PartKind::Parameters => self.parameters(part, given[0], item)?,
                _ => self.operand(part, rest.split_off_first().copied(), depth + 1)?,
            });
        }
        let takes_header = parts.iter().any(|part| part.kind == PartKind::Parameters);
        let defines = parts.first().is_some_and(|part| part.kind == PartKind::Definition);
        let has_stack = parts.iter().any(Part::is_stack);
        if (defines && !takes_header && given[0].spelling().is_none())
            || (has_stack && !rest.is_empty())
        {
            return None;
        }
        let more = Part::new(parts.last().map_or(PartKind::Value, further_kind), "");
        for item in rest {
            parts.push(self.operand(more.clone(), Some(*item), depth + 1)?);
        }
        // `ecrire` always has room for one more thing.
        let last = word.and_then(|word| operands(&word).pop());
        if last.is_some_and(|it| it.repeats && it.is_optional) && !given.is_empty() && !has_stack {
            parts.push(Part { is_optional: true, ..more });
        }
        Some(Block { parts, ..block })
    }

    /// Fills a slot. It gives `None` for a comment, which no slot can hold.
    fn operand(&self, mut part: Part, item: Option<Node<'_>>, depth: usize) -> Option<Part> {
        let Some(item) = item else { return Some(Part { is_optional: true, ..part }) };
        let is_variable = part.kind != PartKind::Variable && self.own.has_variable(item.text());
        match part.kind {
            _ if item.is_comment() => return None,
            _ if item.text() == EMPTY_SLOT => part.is_optional = false,
            PartKind::Condition => part.blocks.push(self.block(item, Shape::Condition, depth)),
            // A slip such as `10 cm` has become a string, and must be corrected where it was typed.
            PartKind::Number
                if letters_of(item).is_some_and(|it| typed(it, part.kind) == item.text()) =>
            {
                part.text = letters_of(item)?.to_owned();
            }
            _ if item.is_word() && !is_variable => part.text = item.text().to_owned(),
            _ => part.blocks.push(self.block(item, Shape::Value, depth)),
        }
        Some(part)
    }

    fn body(&self, part: Part, items: &[Node<'_>], depth: usize) -> Part {
        // One that was written with nothing to do stays so.
        let is_optional = items.iter().all(|item| item.is_comment());
        Part { is_optional, blocks: self.stack(without(EMPTY_SLOT, items), depth), ..part }
    }

    /// Takes one form, with the comments before it and those that no later form would take.
    fn branch(&self, part: Part, rest: &mut &[Node<'_>], depth: usize) -> Part {
        let is_form = |index: &usize| !rest[*index].is_comment();
        let mut forms = (0..rest.len()).filter(is_form);
        let form = forms.next();
        let has_no_otherwise = rest.last().is_some_and(|item| item.text() == NO_OTHERWISE);
        let next = forms
            .next()
            .or_else(|| (has_no_otherwise && !part.is_optional).then(|| rest.len() - 1));
        let end = form.zip(next).map_or(rest.len(), |(form, next)| {
            form + 1 + usize::from(form + 1 < next && rest[form + 1].lines_before() == 0)
        });
        let (taken, left) = rest.split_at(end);
        *rest = left;
        let taken = if part.is_optional { without(NO_OTHERWISE, taken) } else { taken };
        let shown = without(EMPTY_SLOT, taken);
        let grouped = |item: &Node<'_>| {
            let (head, inside) = item.call()?;
            let forms = inside.iter().filter(|item| !item.is_comment()).count();
            (head == GROUPING && forms > 1).then(|| self.stack(&inside, depth + 1))
        };
        let blocks = if let [only] = shown { grouped(only) } else { None };
        let blocks = blocks.unwrap_or_else(|| self.stack(shown, depth));
        let is_optional = form.is_none() || (part.is_optional && shown.len() == taken.len());
        Part { is_optional, blocks, ..part }
    }

    fn definition(&self, part: Part, header: Node<'_>) -> Option<Part> {
        let item = header.call().and(header.head()).unwrap_or(header);
        let name = item.spelling()?.to_owned();
        Some(Part { text: name.clone(), was: name, taken: self.names.taken_for(item), ..part })
    }

    fn parameters(&self, part: Part, header: Node<'_>, whole: Node<'_>) -> Option<Part> {
        let part = Part { taken: self.names.taken_in(&whole.bytes()), ..part };
        let Some((_, names)) = header.call() else { return Some(part) };
        let names = names.iter().map(|item| item.spelling()).collect::<Option<Vec<_>>>()?.join(" ");
        Some(Part { is_optional: false, text: names.clone(), was: names, ..part })
    }
}

/// What is between the quotes of a string that has no escape.
fn letters_of<'a>(item: Node<'a>) -> Option<&'a str> {
    let text = item.text();
    let is_plain = !text.contains(|it: char| it == '\\' || it.is_control());
    (*item.kind() == Kind::Text && is_plain).then(|| &text[1..text.len() - 1])
}

/// Leaves out what was written, after any comments, only because a stack was empty.
fn without<'a, 'b>(filler: &str, items: &'b [Node<'a>]) -> &'b [Node<'a>] {
    match items {
        [rest @ .., last] if last.text() == filler && rest.iter().all(|it| it.is_comment()) => rest,
        _ => items,
    }
}

/// The kind of the operands past those that a word names.
fn further_kind(last: &Part) -> PartKind {
    if matches!(last.kind, PartKind::Condition | PartKind::Number) {
        last.kind
    } else {
        PartKind::Value
    }
}
