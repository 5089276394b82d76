//! A picture at the bottom of the terminal, redrawn in place. Text is slipped in above it.

use std::io::{self, Write};

use bambin::World;
use bambin::draw::Screen;
use crossterm::cursor::{MoveToColumn, MoveUp};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use unicode_width::UnicodeWidthChar;

use super::status::status_line;
use crate::terminal;

/// The command above the picture, the status line and the next prompt stay in view.
const OTHER_ROWS: usize = 3;

/// A flood of text goes by without the picture, which comes back with the next frame.
const MOST_REPAINTS: usize = 20;

pub(super) struct Animation {
    screen: Screen,
    picture: Vec<String>,
    /// The rows between the text's own row and the cursor.
    rows_used: usize,
    /// Where the text has got to in its line.
    column: usize,
    width: usize,
    repaints: usize,
    /// Whether the world has changed since it was last drawn.
    pub(super) is_stale: bool,
}

impl Animation {
    pub(super) fn new() -> Self {
        let (screen, width) = (Screen::new(terminal::ink()), terminal::size().0);
        let picture = Vec::new();
        Self { screen, picture, rows_used: 0, column: 0, width, repaints: 0, is_stale: false }
    }

    pub(super) fn is_shown(&self) -> bool {
        !self.picture.is_empty()
    }

    pub(super) fn draw(
        &mut self,
        world: &World,
        is_running: bool,
        output: &mut impl Write,
    ) -> io::Result<()> {
        if !self.is_shown() {
            terminal::silence_echo();
        }
        let (width, height) = terminal::size();
        // The last column is left empty: some terminals wrap as soon as it is filled.
        let room = width.saturating_sub(1);
        self.picture = self.screen.lines(world, room, height.saturating_sub(OTHER_ROWS).max(1));
        self.picture.push(status_line(world, is_running, room));
        (self.width, self.repaints, self.is_stale) = (width, 0, false);
        self.rewind(output)?;
        self.paint(output)
    }

    pub(super) fn write(&mut self, text: &str, output: &mut impl Write) -> io::Result<()> {
        if self.rows_used > 0 {
            self.rewind(output)?;
            queue!(output, Clear(ClearType::FromCursorDown))?;
        }
        output.write_all(text.as_bytes())?;
        self.column = text.chars().fold(self.column, |column, letter| self.after(column, letter));
        if self.is_shown() && self.column == self.width {
            // The cursor cannot be put back past the last column.
            self.end_line(output)?;
        }
        self.repaints += 1;
        if self.is_shown() && self.repaints <= MOST_REPAINTS { self.paint(output) } else { Ok(()) }
    }

    /// The picture stays where it is, and the next one will be drawn further down.
    pub(super) fn leave(&mut self, output: &mut impl Write) -> io::Result<()> {
        terminal::restore_echo();
        if self.column > 0 && self.rows_used == 0 {
            self.end_line(output)?;
        }
        self.picture.clear();
        (self.rows_used, self.column, self.is_stale) = (0, 0, false);
        Ok(())
    }

    /// Takes the picture away until the next frame, so that the user can type where the text stopped.
    pub(super) fn hide(&mut self, output: &mut impl Write) -> io::Result<()> {
        terminal::restore_echo();
        self.is_stale |= self.is_shown();
        self.picture.clear();
        self.rewind(output)?;
        queue!(output, Clear(ClearType::FromCursorDown))
    }

    pub(super) fn line_was_ended(&mut self) {
        self.column = 0;
    }

    fn end_line(&mut self, output: &mut impl Write) -> io::Result<()> {
        self.column = 0;
        output.write_all(b"\n")
    }

    fn after(&self, column: usize, letter: char) -> usize {
        match (letter, letter.width().unwrap_or(0)) {
            ('\n', _) => 0,
            ('\t', _) => (column / 8 * 8 + 8).min(self.width - 1),
            (_, cells) if column + cells > self.width => cells,
            (_, cells) => column + cells,
        }
    }

    /// Puts the cursor back where the text stopped.
    fn rewind(&mut self, output: &mut impl Write) -> io::Result<()> {
        match std::mem::take(&mut self.rows_used) {
            0 => Ok(()),
            rows => queue!(output, MoveUp(rows as u16), MoveToColumn(self.column as u16)),
        }
    }

    /// Lines are overwritten rather than cleared first, so that nothing flickers.
    fn paint(&mut self, output: &mut impl Write) -> io::Result<()> {
        output.write_all(if self.column > 0 { b"\n" } else { b"\r" })?;
        for line in &self.picture {
            write!(output, "{line}{}\r\n", Clear(ClearType::UntilNewLine))?;
        }
        self.rows_used = self.picture.len() + usize::from(self.column > 0);
        queue!(output, Clear(ClearType::FromCursorDown))
    }
}

impl Drop for Animation {
    fn drop(&mut self) {
        terminal::restore_echo();
    }
}
