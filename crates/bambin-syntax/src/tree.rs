//! A program as it was typed, with its comments and its faults. Only spaces lie between nodes.

use std::iter::successors;
use std::ops::Range;

use bambin_messages::{Source, Span};

use crate::{Event, Piece, Token, fold, parse, pieces};

/// The nodes of a text, stored flat, so that no depth of nesting can overflow the stack.
pub struct Tree {
    source: Source,
    /// In the order of the text. The first is the root.
    nodes: Vec<Stored>,
}

struct Stored {
    kind: Kind,
    bytes: Range<usize>,
    parent: usize,
    /// The first node that is not inside this one.
    next: usize,
    /// Its rank among the items of its parent.
    index: usize,
    items: Vec<usize>,
    is_data: bool,
}

/// What a node is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Forms in brackets, or the whole text. One that is never closed runs to the end.
    List,
    /// `#(1 2)`.
    Vector,
    /// A quote, a quasiquote or an unquote, with its form.
    Quoted,
    /// A word, with its folded spelling.
    Name(String),
    /// A number.
    Number,
    /// A string.
    Text,
    /// A boolean, a character, or any other atom that starts with `#`.
    Literal,
    /// A comment, or `#;` with its form.
    Comment,
    /// A bracket that closes nothing, a brace or a curly quotation mark.
    Stray,
}

impl Kind {
    fn of(token: Token, text: &str) -> Self {
        match (Piece::of(token, text), token) {
            (_, Token::OpenVector) => Self::Vector,
            (_, Token::Prefix) => Self::Quoted,
            (Piece::Open, _) => Self::List,
            (Piece::Name, _) => Self::Name(fold(text)),
            (Piece::Literal, _) if text.starts_with('#') => Self::Literal,
            (Piece::Literal, _) => Self::Number,
            (Piece::Text, _) => Self::Text,
            (Piece::Comment, _) => Self::Comment,
            (Piece::Close | Piece::Sign, _) => Self::Stray,
        }
    }

    fn is_form(&self) -> bool {
        !matches!(self, Self::Comment | Self::Stray)
    }
}

impl Tree {
    /// The tree of a whole text.
    pub fn new(source: impl Into<Source>) -> Self {
        let source = source.into();
        Self::of_part(&source.span(0..source.text().len()))
    }

    /// The tree of a part of a text. Places are still those of the whole.
    pub fn of_part(part: &Span) -> Self {
        let mut tree = Self { source: part.source().clone(), nodes: Vec::new() };
        let (offset, mut open) = (part.bytes().start, tree.add(Kind::List, part.bytes(), 0));
        for event in parse(part.text()) {
            let is_start = matches!(event, Event::Start(..));
            match event {
                Event::Start(token, bytes) | Event::Leaf(token, bytes) => {
                    let kind = Kind::of(token, &part.text()[bytes.clone()]);
                    let id = tree.add(kind, offset + bytes.start..offset + bytes.end, open);
                    open = if is_start { id } else { open };
                }
                Event::End { closer, .. } => {
                    let next = tree.nodes.len();
                    let node = &mut tree.nodes[open];
                    (node.bytes.end, node.next, open) = (offset + closer.end, next, node.parent);
                }
            }
        }
        tree.nodes[0].next = tree.nodes.len();
        tree
    }

    fn add(&mut self, kind: Kind, bytes: Range<usize>, parent: usize) -> usize {
        let (id, mut index) = (self.nodes.len(), 0);
        let mut is_data = matches!(kind, Kind::Vector | Kind::Quoted | Kind::Literal);
        if let Some(parent) = self.nodes.get_mut(parent) {
            (index, is_data) = (parent.items.len(), is_data || parent.is_data);
            if kind.is_form() && matches!(parent.kind, Kind::List | Kind::Vector) {
                parent.items.push(id);
            }
        }
        let (next, items) = (id + 1, Vec::new());
        self.nodes.push(Stored { kind, bytes, parent, next, index, items, is_data });
        id
    }

    /// The whole text, whose items are the top-level forms.
    pub fn root(&self) -> Node<'_> {
        Node { tree: self, id: 0 }
    }

    /// The form that a span covers exactly.
    pub fn find(&self, span: &Span) -> Option<Node<'_>> {
        let start = span.bytes().start;
        let index = self.nodes[1..].binary_search_by_key(&start, |node| node.bytes.start).ok()?;
        let node = Node { tree: self, id: index + 1 };
        (node.kind().is_form() && node.span() == *span).then_some(node)
    }
}

/// A form, a comment or the root of a [`Tree`].
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// What a node is, and where.
impl<'a> Node<'a> {
    fn stored(self) -> &'a Stored {
        &self.tree.nodes[self.id]
    }

    /// What it is.
    pub fn kind(self) -> &'a Kind {
        &self.stored().kind
    }

    /// Its folded spelling, if it is a word.
    pub fn name(self) -> Option<&'a str> {
        if let Kind::Name(name) = self.kind() { Some(name) } else { None }
    }

    /// Whether it is a list, or the root.
    pub fn is_list(self) -> bool {
        *self.kind() == Kind::List
    }

    /// Whether it is a number.
    pub fn is_number(self) -> bool {
        *self.kind() == Kind::Number
    }

    /// Whether it is a comment, of any kind.
    pub fn is_comment(self) -> bool {
        *self.kind() == Kind::Comment
    }

    /// Whether it is the whole text.
    pub fn is_root(self) -> bool {
        self.id == 0
    }

    /// Whether it is or lies in a quotation, a vector or a literal, where words mean nothing.
    pub fn is_data(self) -> bool {
        self.stored().is_data
    }

    /// Its bytes in the source.
    pub fn bytes(self) -> Range<usize> {
        self.stored().bytes.clone()
    }

    /// Its first byte.
    pub fn start(self) -> usize {
        self.bytes().start
    }

    /// Whether that byte is one of its own.
    pub fn holds(self, at: usize) -> bool {
        self.bytes().contains(&at)
    }

    /// Its place.
    pub fn span(self) -> Span {
        self.through(self)
    }

    /// From its start to the end of a later node.
    pub fn through(self, last: Self) -> Span {
        self.tree.source.span(self.start()..last.bytes().end)
    }

    /// The line on which it starts, from 1.
    pub fn line(self) -> usize {
        self.span().line()
    }

    /// Its text as it is written.
    pub fn text(self) -> &'a str {
        &self.tree.source.text()[self.bytes()]
    }
}

/// The nodes round a node. The items of a list or a vector are its children that are forms.
impl<'a> Node<'a> {
    /// The root is its own parent.
    pub fn parent(self) -> Self {
        Self { id: self.stored().parent, ..self }
    }

    /// The nodes that hold it, the innermost first, without the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self.parent()), |node| Some(node.parent())).take_while(|it| !it.is_root())
    }

    /// Everything that lies directly in it, comments too.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.walk(|_| false)
    }

    /// Every form inside it at any depth, in the order of the text, but for those in comments.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        self.walk(Kind::is_form).filter(|node| node.kind().is_form())
    }

    fn walk(self, enters: fn(&Kind) -> bool) -> impl Iterator<Item = Self> {
        let inside = move |id| (id < self.stored().next).then_some(Self { id, ..self });
        successors(inside(self.id + 1), move |node| {
            inside(if enters(node.kind()) { node.id + 1 } else { node.stored().next })
        })
    }

    /// The quote or the `#;` that it starts with, and the form to which that applies.
    pub fn prefixed(self) -> Option<(&'a str, Self)> {
        matches!(self.kind(), Kind::Quoted | Kind::Comment).then_some(())?;
        let form = self.children().find(|child| child.kind().is_form())?;
        Some((&self.text()[pieces(self.text()).next()?.1], form))
    }

    /// Its rank among the items of its list.
    pub fn index(self) -> usize {
        self.stored().index
    }

    /// How many items it has.
    pub fn item_count(self) -> usize {
        self.stored().items.len()
    }

    /// One of its items, counted from 0.
    pub fn item(self, index: usize) -> Option<Self> {
        self.stored().items.get(index).map(|id| Self { id: *id, ..self })
    }

    /// All its items.
    pub fn items(self) -> impl Iterator<Item = Self> {
        (0..).map_while(move |index| self.item(index))
    }

    /// Its first item, unless it is the root.
    pub fn head(self) -> Option<Self> {
        self.item(0).filter(|_| !self.is_root())
    }

    /// The folded spelling of its head.
    pub fn head_name(self) -> Option<&'a str> {
        self.head()?.name()
    }

    /// Whether it is the head of its list.
    pub fn is_head(self) -> bool {
        self.parent().head() == Some(self)
    }

    /// The later items of its list.
    pub fn following(self) -> impl Iterator<Item = Self> {
        (self.index() + 1..).map_while(move |index| self.parent().item(index))
    }

    /// The item before it on its line, if only spaces lie in between.
    pub fn left(self) -> Option<Self> {
        self.parent().item(self.index().checked_sub(1)?).filter(|left| left.touches(self))
    }

    /// The item after it on its line, if only spaces lie in between.
    pub fn right(self) -> Option<Self> {
        self.following().next().filter(|right| self.touches(*right))
    }

    fn touches(self, next: Self) -> bool {
        let gap = &self.tree.source.text()[self.bytes().end..next.start()];
        gap.chars().all(|letter| letter.is_whitespace() && letter != '\n')
    }
}
