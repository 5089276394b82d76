//! The keys that move through a run.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use crate::terminal::{self, SIGNAL_WATCH};

#[derive(Clone, Copy)]
pub enum Order {
    Forward,
    Back,
    NextAction,
    PreviousAction,
    Start,
    End,
    Redraw,
    Quit,
}

pub struct Keyboard {
    is_signalled: Arc<AtomicBool>,
}

impl Keyboard {
    pub fn new() -> Self {
        Self { is_signalled: terminal::catch_termination() }
    }

    /// Waits for it. A signal or a lost terminal is an order to quit.
    pub fn next_order(&self) -> Order {
        while !self.is_signalled.load(Relaxed) {
            let event =
                event::poll(SIGNAL_WATCH).and_then(|has_one| has_one.then(event::read).transpose());
            let Ok(event) = event else { break };
            if let Some(order) = event.as_ref().and_then(order_for) {
                return order;
            }
        }
        Order::Quit
    }
}

fn order_for(event: &Event) -> Option<Order> {
    let key = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => key,
        Event::Resize(..) => return Some(Order::Redraw),
        _ => return None,
    };
    Some(match key.code {
        KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => Order::Quit,
        KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ') => Order::Forward,
        KeyCode::Left | KeyCode::Backspace => Order::Back,
        KeyCode::Down => Order::NextAction,
        KeyCode::Up => Order::PreviousAction,
        KeyCode::Home | KeyCode::Char('d' | 'D' | 's' | 'S') => Order::Start,
        KeyCode::End | KeyCode::Char('f' | 'F' | 'e' | 'E') => Order::End,
        KeyCode::Esc | KeyCode::Char('q' | 'Q') => Order::Quit,
        _ => return None,
    })
}
