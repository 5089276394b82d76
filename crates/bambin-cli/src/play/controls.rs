//! The keyboard, the mouse and the signals. Letters all belong to the scene.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use bambin::{CancelHandle, Key};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind};

use crate::terminal::{self, SIGNAL_WATCH};

#[derive(Debug, PartialEq)]
pub enum Order {
    Press(Key),
    Pause,
    Step,
    Restart,
    Redraw,
    Quit,
}

/// Listens on a thread of its own, so that quitting also stops a tick that never ends.
pub fn listen(cancel: CancelHandle) -> Receiver<Order> {
    let is_signalled = terminal::catch_termination();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        loop {
            let order =
                if is_signalled.load(Relaxed) { Ok(Some(Order::Quit)) } else { next_order() };
            match order {
                Ok(None) => {}
                Ok(Some(Order::Quit)) | Err(_) => break,
                Ok(Some(order)) => drop(sender.send(order)),
            }
        }
        cancel.cancel();
        sender.send(Order::Quit).ok();
    });
    receiver
}

fn next_order() -> io::Result<Option<Order>> {
    Ok(if event::poll(SIGNAL_WATCH)? { order_for(&event::read()?) } else { None })
}

fn order_for(event: &Event) -> Option<Order> {
    let press = |name: &str| Key::named(name).map(Order::Press);
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => Some(Order::Quit),
            _ if key.modifiers == KeyModifiers::CONTROL => None,
            KeyCode::Esc => Some(Order::Quit),
            KeyCode::Tab => Some(Order::Pause),
            KeyCode::Char('.' | ';') => Some(Order::Step),
            KeyCode::Backspace => Some(Order::Restart),
            KeyCode::Up => press("FU"),
            KeyCode::Down => press("FD"),
            KeyCode::Left => press("FL"),
            KeyCode::Right => press("FR"),
            KeyCode::Enter => press("ENTER"),
            KeyCode::Char(letter) => press(&letter.to_string()),
            _ => None,
        },
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(button) => press(&format!("{button:?}ButtonPressed")),
            MouseEventKind::Up(button) => press(&format!("{button:?}ButtonReleased")),
            MouseEventKind::ScrollUp => press("WLU"),
            MouseEventKind::ScrollDown => press("WLD"),
            _ => None,
        },
        Event::Resize(..) => Some(Order::Redraw),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, MouseButton, MouseEvent};

    use super::*;

    #[test]
    fn keys_and_buttons_have_their_gal_names() {
        let key = |code: KeyCode| Event::Key(code.into());
        let mouse = |kind| {
            Event::Mouse(MouseEvent { kind, column: 0, row: 0, modifiers: KeyModifiers::NONE })
        };
        let events = [
            (key(KeyCode::Char('Q')), "q"),
            (key(KeyCode::Char('7')), "7"),
            (key(KeyCode::Char(' ')), "SPACE"),
            (key(KeyCode::Left), "FL"),
            (mouse(MouseEventKind::Down(MouseButton::Middle)), "MBP"),
            (mouse(MouseEventKind::Up(MouseButton::Right)), "RBR"),
        ];
        for (event, name) in events {
            assert_eq!(order_for(&event), Some(Order::Press(Key::named(name).unwrap())));
        }
        let ctrl_c = Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
        assert_eq!(order_for(&ctrl_c), Some(Order::Quit));
    }
}
