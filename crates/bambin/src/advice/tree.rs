//! A program as it was typed: brackets and words with their places, even if it cannot be read.

use std::ops::Range;

use bambin_syntax::{Piece, fold, pieces};

use crate::{Source, Span};

/// Longer code is abridged when advice quotes it.
const LONGEST_QUOTE: usize = 36;

pub(super) struct Tree {
    source: Source,
    /// The first is the whole text, whose items are the top-level forms.
    nodes: Vec<Stored>,
}

struct Stored {
    kind: Kind,
    bytes: Range<usize>,
    parent: usize,
    index: usize,
    items: Vec<usize>,
    /// Whether it lies in a quotation, where words mean nothing.
    is_data: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Kind {
    List,
    /// Folded.
    Name(String),
    Number,
    Text,
    /// Anything quoted, a boolean or a character.
    Datum,
}

impl Kind {
    /// `None` for what is no item of a list, such as a comment or a closing bracket.
    pub(super) fn of(piece: Piece, text: &str, is_quoted: bool) -> Option<Self> {
        Some(match piece {
            Piece::Comment | Piece::Sign | Piece::Close => return None,
            _ if is_quoted || text.starts_with('#') => Self::Datum,
            Piece::Open => Self::List,
            Piece::Name => Self::Name(fold(text)),
            Piece::Literal => Self::Number,
            Piece::Text => Self::Text,
        })
    }
}

/// The bytes round `span` that advice reads: the whole text if it has at most `most` bytes, or else
/// from one bracket at the start of a line to the next, or else only the span.
pub(super) fn window(span: &Span, most: usize) -> Range<usize> {
    let (text, at) = (span.source().text().as_bytes(), span.bytes().start);
    if text.len() <= most {
        return 0..text.len();
    }
    let is_edge = |at: &usize| *at == 0 || *at == text.len() || text[at - 1..].starts_with(b"\n(");
    let start = (at.saturating_sub(most / 2)..=at).rev().find(is_edge);
    let end = (at + 1..=text.len().min(at + most / 2)).find(is_edge);
    match (start, end) {
        (Some(start), Some(end)) => start..end,
        _ if span.bytes().len() <= most => span.bytes(),
        _ => at..at,
    }
}

impl Tree {
    pub(super) fn new(part: &Span) -> Self {
        let Range { start: offset, end } = part.bytes();
        let root = Stored {
            kind: Kind::List,
            bytes: part.bytes(),
            parent: 0,
            index: 0,
            items: Vec::new(),
            is_data: false,
        };
        let (mut nodes, mut open, mut sign) = (vec![root], 0, None);
        for (piece, bytes) in pieces(part.text()) {
            let text = &part.text()[bytes.clone()];
            match (piece, Kind::of(piece, text, sign.is_some())) {
                (Piece::Sign, _) => sign = sign.or(Some(bytes.start)),
                (Piece::Close, _) if open > 0 => {
                    nodes[open].bytes.end = offset + bytes.end;
                    (open, sign) = (nodes[open].parent, None);
                }
                (_, None) => {}
                (_, Some(kind)) => {
                    let (id, parent, index) = (nodes.len(), open, nodes[open].items.len());
                    let is_data = nodes[parent].is_data || kind == Kind::Datum;
                    let mut bytes = offset + sign.take().unwrap_or(bytes.start)..offset + bytes.end;
                    if piece == Piece::Open {
                        (open, bytes.end) = (id, end);
                    }
                    nodes[parent].items.push(id);
                    nodes.push(Stored { kind, bytes, parent, index, items: Vec::new(), is_data });
                }
            }
        }
        Self { source: part.source().clone(), nodes }
    }

    pub(super) fn root(&self) -> Node<'_> {
        Node { tree: self, id: 0 }
    }

    /// Every node but the root, in the order of the text.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (1..self.nodes.len()).map(|id| Node { tree: self, id })
    }

    /// The node that a span covers exactly.
    pub(super) fn marked(&self, span: &Span) -> Option<Node<'_>> {
        let start = span.bytes().start;
        let index = self.nodes[1..].binary_search_by_key(&start, |node| node.bytes.start).ok()?;
        Some(Node { tree: self, id: index + 1 }).filter(|node| node.span() == *span)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    tree: &'a Tree,
    id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'a> Node<'a> {
    fn stored(self) -> &'a Stored {
        &self.tree.nodes[self.id]
    }

    pub(super) fn kind(self) -> &'a Kind {
        &self.stored().kind
    }

    pub(super) fn name(self) -> Option<&'a str> {
        if let Kind::Name(name) = self.kind() { Some(name) } else { None }
    }

    pub(super) fn is_list(self) -> bool {
        *self.kind() == Kind::List
    }

    pub(super) fn is_number(self) -> bool {
        *self.kind() == Kind::Number
    }

    pub(super) fn is_root(self) -> bool {
        self.id == 0
    }

    pub(super) fn is_data(self) -> bool {
        self.stored().is_data
    }

    pub(super) fn is_head(self) -> bool {
        self.index() == 0 && !self.parent().is_root()
    }

    pub(super) fn start(self) -> usize {
        self.stored().bytes.start
    }

    pub(super) fn holds(self, at: usize) -> bool {
        self.stored().bytes.contains(&at)
    }

    pub(super) fn span(self) -> Span {
        self.through(self)
    }

    /// From its start to the end of a later node.
    pub(super) fn through(self, last: Self) -> Span {
        self.tree.source.span(self.start()..last.stored().bytes.end)
    }

    pub(super) fn line(self) -> usize {
        self.span().line()
    }

    pub(super) fn text(self) -> &'a str {
        &self.tree.source.text()[self.stored().bytes.clone()]
    }

    /// Its text, or only its first word if it is a long list.
    pub(super) fn quote(self) -> String {
        let is_long = self.text().len() > LONGEST_QUOTE || self.text().contains('\n');
        match self.head() {
            Some(head) if is_long => format!("({} …)", head.name().unwrap_or("…")),
            _ => self.text().to_owned(),
        }
    }

    /// The root is its own parent.
    pub(super) fn parent(self) -> Self {
        Self { id: self.stored().parent, ..self }
    }

    /// Tells apart the orders that nodes belong to: a list, or a line of words outside all brackets.
    pub(super) fn order(self) -> (usize, usize) {
        let list = if self.is_list() { self } else { self.parent() };
        (list.id, if list.is_root() { self.line() } else { 0 })
    }

    /// The lists that hold it, the innermost first, without the root.
    pub(super) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.parent()), |node| Some(node.parent()))
            .take_while(|node| !node.is_root())
    }

    pub(super) fn index(self) -> usize {
        self.stored().index
    }

    pub(super) fn len(self) -> usize {
        self.stored().items.len()
    }

    pub(super) fn item(self, index: usize) -> Option<Self> {
        self.stored().items.get(index).map(|id| Self { id: *id, ..self })
    }

    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        (0..).map_while(move |index| self.item(index))
    }

    pub(super) fn head(self) -> Option<Self> {
        self.item(0).filter(|_| !self.is_root())
    }

    pub(super) fn head_name(self) -> Option<&'a str> {
        self.head()?.name()
    }

    /// The later items of its list.
    pub(super) fn following(self) -> impl Iterator<Item = Self> {
        (self.index() + 1..).map_while(move |index| self.parent().item(index))
    }

    /// The item before it, if only spaces lie in between.
    pub(super) fn left(self) -> Option<Self> {
        self.parent().item(self.index().checked_sub(1)?).filter(|left| left.touches(self))
    }

    /// The item after it, if only spaces lie in between.
    pub(super) fn right(self) -> Option<Self> {
        self.following().next().filter(|right| self.touches(*right))
    }

    fn touches(self, next: Self) -> bool {
        let gap = &self.tree.source.text()[self.stored().bytes.end..next.start()];
        gap.chars().all(|letter| letter.is_whitespace() && letter != '\n')
    }
}

/// `(head item…)`.
pub(super) fn call(head: &str, items: impl IntoIterator<Item = String>) -> String {
    let items: String = items.into_iter().map(|item| format!(" {item}")).collect();
    format!("({head}{items})")
}
