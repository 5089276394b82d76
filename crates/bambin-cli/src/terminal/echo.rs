//! Keys pressed during an animation would be echoed into the picture. They are kept for later.
//!
//! Raw mode would also turn Ctrl-C off. Windows echoes nothing until it is read.

#[cfg(unix)]
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(unix)]
static IS_SILENCED: AtomicBool = AtomicBool::new(false);

pub fn silence_echo() {
    #[cfg(unix)]
    if set_echo(false) {
        IS_SILENCED.store(true, Ordering::Relaxed);
    }
}

pub fn restore_echo() {
    #[cfg(unix)]
    if IS_SILENCED.swap(false, Ordering::Relaxed) {
        set_echo(true);
    }
}

/// Returns whether that changed anything.
#[cfg(unix)]
fn set_echo(is_on: bool) -> bool {
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcgetpgrp, tcsetattr};

    let terminal = std::io::stdout();
    let Ok(mut modes) = tcgetattr(&terminal) else { return false };
    // A job in the background is stopped if it touches the terminal.
    let is_in_front = tcgetpgrp(&terminal).is_ok_and(|group| group == rustix::process::getpgrp());
    let changes = is_in_front && modes.local_modes.contains(LocalModes::ECHO) != is_on;
    modes.local_modes.set(LocalModes::ECHO, is_on);
    changes && tcsetattr(&terminal, OptionalActions::Now, &modes).is_ok()
}
