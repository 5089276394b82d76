//! The line that opens a block.

use super::Parser;
use crate::gvr::line::{Line, Word};
use crate::gvr::tree::{Head, Place, Test};
use crate::gvr::vocabulary::{KEYWORDS, Keyword, TESTS, look_up, spellings};
use crate::{Fault, nearest};

impl Parser<'_, '_> {
    /// `header` is the keyword and what stands between it and the colon.
    pub(super) fn head(&mut self, keyword: Keyword, header: &[Word]) -> Result<Head, Fault> {
        let example = match keyword {
            Keyword::Define => " demi_tour:",
            Keyword::Do => " 3:",
            Keyword::While | Keyword::If | Keyword::Elif => " front_is_clear:",
            Keyword::Else => ":",
        };
        let fault = |key, word: &Word| {
            let example = format!("{}{example}", header[0].text);
            Fault::error("syntax", key, word.span())
                .with("word", word.text)
                .with("example", example)
        };
        match (keyword, &header[1..]) {
            (Keyword::Else, []) => Ok(Head::Else),
            (_, []) => Err(fault("gvr-head-unfinished", &header[0])),
            (Keyword::Else, [extra, ..]) => Err(fault("gvr-head-too-long", extra)),
            (Keyword::While | Keyword::If | Keyword::Elif, [first, .., last]) => {
                let words: Vec<_> = header[1..].iter().map(|word| word.text).collect();
                match look_up(TESTS, first.text) {
                    Some(_) => Err(fault("gvr-head-too-long", &header[2])),
                    None => Err(self.unknown_test(&words.join(" "), first.start..last.span().end)),
                }
            }
            (_, [name, extra, ..]) => {
                if let Some((number, _)) = self.names.find(name.text) {
                    self.names.pass(number);
                }
                Err(fault("gvr-head-too-long", extra))
            }
            (Keyword::Define, [name]) => {
                self.define(name).ok_or_else(|| fault("gvr-bad-name", name))
            }
            (Keyword::Do, [count]) => {
                count.text.parse().map(Head::Repeat).map_err(|_| fault("gvr-bad-count", count))
            }
            (Keyword::While, [test]) => self.test(test).map(Head::While),
            (Keyword::If | Keyword::Elif, [test]) => self.test(test).map(Head::If),
        }
    }

    fn define(&mut self, name: &Word) -> Option<Head> {
        let (number, passed) = self.names.find(name.text)?;
        if passed {
            let warning = Fault::warning("replaced", "gvr-defined-twice", name.span());
            self.faults.push(warning.with("word", name.text));
        }
        self.names.pass(number);
        Some(Head::Define(number))
    }

    fn test(&self, word: &Word) -> Result<Test, Fault> {
        let test = look_up(TESTS, word.text).map(|test| (test, word.span()));
        test.ok_or_else(|| self.unknown_test(word.text, word.span()))
    }

    fn unknown_test(&self, text: &str, span: std::ops::Range<usize>) -> Fault {
        let fault = |key| Fault::error("unknown-word", key, span).with("word", text);
        // `not front_is_clear` is nearest to the very test that it denies.
        let denied = text.strip_prefix("not").or(text.strip_prefix("pas"));
        let denied =
            denied.and_then(|rest| look_up(TESTS, rest.trim_start_matches([' ', '_', '-'])));
        let opposite = denied.and_then(|denied| {
            let are_opposite = |a: &str, b: &str| a == format!("(pas {b})");
            TESTS.iter().find(|test| are_opposite(test.2, denied) || are_opposite(denied, test.2))
        });
        let opposite = opposite.map(|test| if text.starts_with("not") { test.0 } else { test.1 });
        let candidates = spellings(TESTS).filter(|_| !self.faults.is_full());
        match opposite.or_else(|| nearest(text, candidates)) {
            Some(nearest) => fault("gvr-misspelt-test").with("nearest", nearest),
            None => fault("gvr-unknown-test"),
        }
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
        let fault = |code, key| Fault::error(code, key, first.span()).with("word", first.text);
        match keyword {
            Some(keyword) => fault("unknown-word", "gvr-misspelt").with("nearest", keyword),
            None => (line.words.iter().find_map(|word| self.call(*word, place(word)).err()))
                .unwrap_or_else(|| fault("syntax", "gvr-stray-colon")),
        }
    }
}
