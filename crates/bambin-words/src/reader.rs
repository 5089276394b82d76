//! Text to [`Syntax`]. It keeps its own stack, so no text can overflow the native one.

mod atom;

use std::ops::Range;

use bambin_messages::{Message, error, message};
use logos::Logos;
use rustc_hash::FxHashMap;

use crate::syntax::{Name, Shape, Syntax};
use crate::tokens::Token;
use crate::{Error, Limits, Source, Span};

/// More than a program has. The bound keeps a text made of colliding names from slowing the reader.
const MOST_SHARED_NAMES: usize = 512;

/// Something that waits for the next datum.
enum Open {
    /// Its items are the reader's forms from `first` on. `dot` has how many come before it.
    List {
        bracket: Range<usize>,
        first: usize,
        dot: Option<(usize, Range<usize>)>,
    },
    Prefix(&'static str, Range<usize>),
    SkipNext(Range<usize>),
}

struct Reader<'a> {
    text: &'a str,
    locate: &'a dyn Fn(Range<usize>) -> Span,
    open: Vec<Open>,
    /// The top-level forms, then the items of each open list.
    forms: Vec<Syntax>,
    /// By spelling, the names that later uses share.
    names: FxHashMap<&'a str, Name>,
}

/// Reads every form of `text`. `locate` gives the span of a range of its bytes.
pub fn read(
    text: &str,
    locate: &dyn Fn(Range<usize>) -> Span,
    nesting: usize,
) -> Result<Vec<Syntax>, Error> {
    let mut reader =
        Reader { text, locate, open: Vec::new(), forms: Vec::new(), names: FxHashMap::default() };
    for (token, bytes) in Token::lexer(text).spanned() {
        let mut taken = reader.take(token.unwrap_or(Token::Atom), bytes.clone());
        if reader.open.len() > nesting {
            taken = Err(error!("size-limit", "nested-too-deep", limit = nesting));
        }
        taken.map_err(|error| error.at(locate(bytes)))?;
    }
    reader.finish()
}

/// Whether a text can be read at all: its brackets, quotes and numbers. Nothing is looked up.
pub fn check_syntax(source: &Source) -> Result<(), Error> {
    read(source.text(), &|bytes| source.span(bytes), Limits::default().nesting).map(drop)
}

fn abbreviated(sign: &str) -> &'static str {
    match sign {
        "'" => "quote",
        "`" => "quasiquote",
        "," => "unquote",
        _ => "unquote-splicing",
    }
}

impl<'a> Reader<'a> {
    fn take(&mut self, token: Token, bytes: Range<usize>) -> Result<(), Error> {
        let text = &self.text[bytes.clone()];
        let fault = |message| Err(Error::new("syntax", message));
        match token {
            Token::Open | Token::OpenVector => {
                self.open.push(Open::List { bracket: bytes, first: self.forms.len(), dot: None });
            }
            Token::Prefix => self.open.push(Open::Prefix(abbreviated(text), bytes)),
            Token::SkipNext => self.open.push(Open::SkipNext(bytes)),
            Token::Close => self.close(bytes)?,
            Token::Atom if text == "." => match self.open.last_mut() {
                Some(Open::List { first, dot: dot @ None, .. }) if self.forms.len() > *first => {
                    *dot = Some((self.forms.len() - *first, bytes));
                }
                _ => return fault(message!("misplaced-dot")),
            },
            Token::Atom => {
                let shape = self.atom(text)?;
                self.deliver_atom(shape, bytes);
            }
            Token::Character => self.deliver_atom(atom::character(text)?, bytes),
            Token::Text(true) => self.deliver_atom(atom::string(text), bytes),
            Token::Comment(true) => {}
            Token::Text(false) => return fault(message!("unclosed-string")),
            Token::Comment(false) => return fault(message!("unclosed-comment")),
            Token::FancyQuote if "‘’‚´".contains(text) => {
                return fault(message!("fancy-apostrophe", text));
            }
            Token::FancyQuote => return fault(message!("fancy-quote", text)),
            Token::Brace => return fault(message!("brace", text)),
        }
        Ok(())
    }

    fn atom(&mut self, text: &'a str) -> Result<Shape, Error> {
        if let Some(name) = self.names.get(text) {
            return Ok(Shape::Name(name.clone()));
        }
        let shape = atom::atom(text)?;
        if let Shape::Name(name) = &shape
            && self.names.len() < MOST_SHARED_NAMES
        {
            self.names.insert(text, name.clone());
        }
        Ok(shape)
    }

    fn close(&mut self, closer: Range<usize>) -> Result<(), Error> {
        let (bracket, mut items, dot) = match self.open.pop() {
            Some(Open::List { bracket, first, dot }) => (bracket, self.forms.split_off(first), dot),
            Some(Open::Prefix(_, bytes) | Open::SkipNext(bytes)) => {
                return Err(self.nothing_after(bytes));
            }
            None => return Err(self.fault(message!("extra-bracket"), closer)),
        };
        let opener = &self.text[bracket.clone()];
        if (opener == "[") != (&self.text[closer.clone()] == "]") {
            return Err(self
                .fault(message!("mismatched-bracket", text = &self.text[closer.clone()]), closer));
        }
        let tail = match dot {
            None => None,
            Some((before, _)) if items.len() == before + 1 && opener != "#(" => items.pop(),
            Some((_, bytes)) => return Err(self.fault(message!("misplaced-dot"), bytes)),
        };
        let span = (self.locate)(bracket.start..closer.end);
        let list = if opener == "#(" {
            Syntax::vector(items, span)
        } else {
            Syntax::list(items, tail, span)
        };
        self.deliver(list, closer.end);
        Ok(())
    }

    fn deliver_atom(&mut self, shape: Shape, bytes: Range<usize>) {
        self.deliver(Syntax { shape, span: (self.locate)(bytes.clone()) }, bytes.end);
    }

    /// Hands a finished datum, which ends at `end`, to whatever waits for it.
    fn deliver(&mut self, mut syntax: Syntax, end: usize) {
        loop {
            match self.open.last_mut() {
                None | Some(Open::List { .. }) => return self.forms.push(syntax),
                Some(Open::SkipNext(_)) => return self.open.truncate(self.open.len() - 1),
                Some(Open::Prefix(name, bytes)) => {
                    let shape = Shape::Name(Name::Plain((*name).into()));
                    let head = Syntax { shape, span: (self.locate)(bytes.clone()) };
                    syntax =
                        Syntax::list(vec![head, syntax], None, (self.locate)(bytes.start..end));
                    self.open.pop();
                }
            }
        }
    }

    fn finish(mut self) -> Result<Vec<Syntax>, Error> {
        let missing = self.open.iter().filter(|open| matches!(open, Open::List { .. })).count();
        match self.open.last() {
            None => {
                self.forms.shrink_to_fit();
                Ok(self.forms)
            }
            Some(Open::List { bracket, .. }) => {
                Err(self.fault(message!("unclosed-bracket", missing), bracket.clone()))
            }
            Some(Open::Prefix(_, bytes) | Open::SkipNext(bytes)) => {
                Err(self.nothing_after(bytes.clone()))
            }
        }
    }

    fn nothing_after(&self, sign: Range<usize>) -> Error {
        self.fault(message!("nothing-after-sign", text = &self.text[sign.clone()]), sign)
    }

    fn fault(&self, message: Message, bytes: Range<usize>) -> Error {
        Error::new("syntax", message).at((self.locate)(bytes))
    }
}
