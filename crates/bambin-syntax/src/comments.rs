//! A text without its comments.

use crate::{Event, Token, parse};

/// The text without its comments and the forms that `#;` skips. A line that held only those goes too.
pub fn without_comments(text: &str) -> String {
    let (mut kept, mut end) = (String::new(), 0);
    // For each form that is open, whether it is skipped.
    let mut open = Vec::new();
    let mut gap = Gap::default();
    for event in parse(text) {
        let was_skipping = open.last() == Some(&true);
        let (bytes, is_comment) = match event {
            Event::Start(token, bytes) => {
                let is_skipped = was_skipping || token == Token::SkipNext;
                open.push(is_skipped);
                (bytes, is_skipped)
            }
            Event::Leaf(token, bytes) => {
                (bytes, was_skipping || matches!(token, Token::Comment(_)))
            }
            Event::End { closer, .. } => (closer, open.pop() == Some(true)),
        };
        if bytes.is_empty() {
            continue;
        }
        if !was_skipping {
            gap.add_spaces(&text[end..bytes.start]);
        }
        end = bytes.end;
        if is_comment {
            gap.add_comment(kept.is_empty());
        } else {
            kept.extend([&*std::mem::take(&mut gap).spaces, &text[bytes]]);
        }
    }
    gap.add_spaces(&text[end..]);
    kept + &gap.spaces
}

/// What lies between two tokens that are kept.
#[derive(Default)]
struct Gap {
    spaces: String,
    /// Whether the last comment started its line, whose end then goes with it.
    drops_line: bool,
}

impl Gap {
    fn add_comment(&mut self, is_first: bool) {
        self.spaces.truncate(self.spaces.trim_end_matches([' ', '\t']).len());
        self.drops_line = self.spaces.ends_with('\n') || (is_first && self.spaces.is_empty());
        if !self.drops_line {
            self.spaces.push(' ');
        }
    }

    fn add_spaces(&mut self, spaces: &str) {
        match spaces.split_once('\n') {
            Some((_, rest)) if std::mem::take(&mut self.drops_line) => self.spaces.push_str(rest),
            Some((_, rest)) => {
                self.spaces.truncate(self.spaces.trim_end_matches(' ').len());
                self.spaces.extend(["\n", rest]);
            }
            None => self.spaces.push_str(spaces),
        }
    }
}

#[test]
fn only_the_comments_go() {
    for (text, kept) in [
        ("; a\n(b ; c\n  ; d\n\n  e) ; f\n", "(b\n\n  e)\n"),
        ("(a #|b|#c #;(d ; e\n f) #; #; g 'h i)", "(a c  i)"),
        (r#"("; a" #\; #\  ; b"#, r#"("; a" #\; #\  "#),
        ("(a\n  'b #(c))\n", "(a\n  'b #(c))\n"),
    ] {
        assert_eq!(without_comments(text), kept);
        assert_eq!(without_comments(kept), kept);
    }
}
