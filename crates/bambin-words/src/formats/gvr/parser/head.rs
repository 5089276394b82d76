//! The line that opens a block.

use bambin_formats::{Fault, Message, nearest};
use bambin_messages::message;

use super::Parser;
use crate::formats::gvr::line::{Line, Word};
use crate::formats::gvr::tree::{Head, Place, Test};
use crate::formats::gvr::vocabulary::{Code, KEYWORDS, Keyword, TESTS, look_up, spellings};

impl Parser<'_, '_> {
    /// `header` is the keyword and what stands between it and the colon.
    pub(super) fn head(&mut self, keyword: Keyword, header: &[Word]) -> Result<Head, Fault> {
        let example = match keyword {
            Keyword::Define => " demi_tour:",
            Keyword::Do => " 3:",
            Keyword::While | Keyword::If | Keyword::Elif => " front_is_clear:",
            Keyword::Else => ":",
        };
        let example = &*format!("{}{example}", header[0].text);
        let fault = |at: &Word, message: fn(&str, &str) -> Message| {
            Fault::new("syntax", message(at.text, example), at.span())
        };
        let too_long =
            |extra| fault(extra, |word, example| message!("gvr-head-too-long", word, example));
        match (keyword, &header[1..]) {
            (Keyword::Else, []) => Ok(Head::Else),
            (_, []) => Err(fault(&header[0], |word, example| {
                message!("gvr-head-unfinished", word, example)
            })),
            (Keyword::Else, [extra, ..]) => Err(too_long(extra)),
            (Keyword::While | Keyword::If | Keyword::Elif, [first, .., last]) => {
                let words: Vec<_> = header[1..].iter().map(|word| word.text).collect();
                match look_up(TESTS, first.text) {
                    Some(_) => Err(too_long(&header[2])),
                    None => Err(self.unknown_test(&words.join(" "), first.start..last.span().end)),
                }
            }
            (_, [name, extra, ..]) => {
                if let Some((number, _)) = self.names.find(name.text) {
                    self.names.pass(number);
                }
                Err(too_long(extra))
            }
            (Keyword::Define, [name]) => self.define(name).ok_or_else(|| {
                fault(name, |word, example| message!("gvr-bad-name", word, example))
            }),
            (Keyword::Do, [count]) => count.text.parse().map(Head::Repeat).map_err(|_| {
                fault(count, |word, example| message!("gvr-bad-count", word, example))
            }),
            (Keyword::While, [test]) => self.test(test).map(Head::While),
            (Keyword::If | Keyword::Elif, [test]) => self.test(test).map(Head::If),
        }
    }

    fn define(&mut self, name: &Word) -> Option<Head> {
        let (number, passed) = self.names.find(name.text)?;
        if passed {
            self.faults.push(
                Fault::new(
                    "replaced",
                    message!("gvr-defined-twice", word = name.text),
                    name.span(),
                )
                .into_warning(),
            );
        }
        self.names.pass(number);
        Some(Head::Define(number))
    }

    fn test(&self, word: &Word) -> Result<Test, Fault> {
        let test = look_up(TESTS, word.text).map(|test| (test, word.span()));
        test.ok_or_else(|| self.unknown_test(word.text, word.span()))
    }

    fn unknown_test(&self, text: &str, span: std::ops::Range<usize>) -> Fault {
        // `not front_is_clear` is nearest to the very test that it denies.
        let denied = text.strip_prefix("not").or(text.strip_prefix("pas"));
        let denied =
            denied.and_then(|rest| look_up(TESTS, rest.trim_start_matches([' ', '_', '-'])));
        let opposite = denied.and_then(|denied| {
            let are_opposite = |a: Code, b: Code| matches!(a, Code::Not(denied) if *denied == b);
            TESTS.iter().find(|test| are_opposite(test.2, denied) || are_opposite(denied, test.2))
        });
        let opposite = opposite.map(|test| if text.starts_with("not") { test.0 } else { test.1 });
        let candidates = spellings(TESTS).filter(|_| !self.faults.is_full());
        let message = match opposite.or_else(|| nearest(text, candidates)) {
            Some(nearest) => message!("gvr-misspelt-test", word = text, nearest),
            None => message!("gvr-unknown-test", word = text),
        };
        Fault::new("unknown-word", message, span)
    }

    /// The fault in a line that has a colon and does not start with a keyword.
    pub(super) fn stray_colon(&self, line: &Line) -> Fault {
        let first = line.words[0];
        let place = |word: &Word| Place { span: word.span(), notes: &[], comment: None };
        let keyword = match first.text {
            "def" => Some("define"),
            "repeat" | "for" => Some("do"),
            word if self.faults.is_full() || self.names.find(word).is_some() => None,
            word => nearest(word, spellings(KEYWORDS)),
        };

        match keyword {
            Some(nearest) => Fault::new(
                "unknown-word",
                message!("gvr-misspelt", word = first.text, nearest),
                first.span(),
            ),
            None => (line.words.iter().find_map(|word| self.call(*word, place(word)).err()))
                .unwrap_or_else(|| Fault::new("syntax", message!("gvr-stray-colon"), first.span())),
        }
    }
}
