//! Just enough of a text editor.

use ratatui::crossterm::event::KeyCode;

/// A line, and a number of characters in it.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub row: usize,
    pub column: usize,
}

impl Cursor {
    pub fn press(&mut self, key: KeyCode, text: &mut String) {
        let at = self.offset(text);
        let before = text[..at].chars().next_back().map_or(0, char::len_utf8);
        let after = text[at..].chars().next().map_or(0, char::len_utf8);
        let mut insert = |letter: char| {
            text.insert(at, letter);
            at + letter.len_utf8()
        };
        let next = match key {
            KeyCode::Char(letter) => insert(letter),
            KeyCode::Enter => insert('\n'),
            KeyCode::Backspace => {
                text.replace_range(at - before..at, "");
                at - before
            }
            KeyCode::Delete => {
                text.replace_range(at..at + after, "");
                at
            }
            KeyCode::Left => at - before,
            KeyCode::Right => at + after,
            KeyCode::Up => Self { row: self.row.saturating_sub(1), ..*self }.offset(text),
            KeyCode::Down => Self { row: self.row + 1, ..*self }.offset(text),
            KeyCode::Home => Self { column: 0, ..*self }.offset(text),
            KeyCode::End => Self { column: usize::MAX, ..*self }.offset(text),
            _ => at,
        };
        self.row = text[..next].matches('\n').count();
        self.column = text[..next].chars().rev().take_while(|letter| *letter != '\n').count();
    }

    /// The nearest byte of the text.
    fn offset(self, text: &str) -> usize {
        let start: usize = text.split_inclusive('\n').take(self.row).map(str::len).sum();
        let line = text[start..].chars().take_while(|letter| *letter != '\n');
        start + line.take(self.column).map(char::len_utf8).sum::<usize>()
    }
}
