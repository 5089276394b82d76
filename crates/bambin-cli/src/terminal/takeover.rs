//! The whole screen and the raw keyboard, given back however a game or a stepped run ends.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Takeover(());

impl Takeover {
    pub fn begin() -> io::Result<Self> {
        // The message of a panic would vanish with the alternate screen.
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore_terminal();
            usual(panic);
        }));
        let takeover = Self(());
        IS_TAKEN.store(true, Relaxed);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide, EnableMouseCapture)?;
        Ok(takeover)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore_terminal();
    }
}

/// Does nothing unless the terminal is taken. If that is gone, there is nothing to restore.
pub fn restore_terminal() {
    if IS_TAKEN.swap(false, Relaxed) {
        execute!(io::stdout(), DisableMouseCapture, Show, EnableLineWrap, LeaveAlternateScreen)
            .ok();
        terminal::disable_raw_mode().ok();
    }
}
