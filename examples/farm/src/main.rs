//! A farm in the terminal, worked by two robots whose programs you edit while they run:
//! `cargo run -p bambin-farm-example [SAVE]`. Start with `game.rs`, which does the embedding.

mod editor;
mod game;
mod storage;

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bambin::draw::{Ink, Screen};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::widgets::{Block, Paragraph, Wrap};
use ratatui::{DefaultTerminal, Frame};

use self::editor::Cursor;
use self::game::{Game, explain};

const PACE: Duration = Duration::from_millis(200);
const KEYS: &str = "Tab robot  ^A appliquer  ^R relancer  ^S sauver  ^O ouvrir  Échap quitter";

struct App {
    game: Game,
    path: PathBuf,
    screen: Screen,
    /// The robot whose program is shown, from 0.
    rank: usize,
    cursor: Cursor,
    notice: String,
}

fn main() -> io::Result<()> {
    let mut app = App {
        game: Game::new().map_err(io::Error::other)?,
        path: std::env::args_os().nth(1).map_or("ferme.json".into(), PathBuf::from),
        screen: Screen::new(Ink::Plain),
        rank: 0,
        cursor: Cursor::default(),
        notice: String::new(),
    };
    ratatui::run(|terminal| app.play(terminal))
}

impl App {
    fn play(&mut self, terminal: &mut DefaultTerminal) -> io::Result<()> {
        let mut next_round = Instant::now();
        loop {
            if Instant::now() >= next_round {
                self.game.play_round().map_err(io::Error::other)?;
                next_round = Instant::now() + PACE;
            }
            terminal.draw(|frame| self.draw(frame))?;
            if event::poll(next_round.saturating_duration_since(Instant::now()))?
                && let Event::Key(key) = event::read()?
                && key.kind == KeyEventKind::Press
            {
                if key.code == KeyCode::Esc {
                    return Ok(());
                }
                self.press(key);
            }
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let said = |text: &'static str| move |()| text.to_owned();
        let result = match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('a'), true) => self
                .game
                .teach(self.rank)
                .map(said("Le robot a appris."))
                .map_err(|it| explain(&it)),
            (KeyCode::Char('r'), true) => self
                .game
                .restart(self.rank)
                .map(said("Le robot repart."))
                .map_err(|it| explain(&it)),
            (KeyCode::Char('s'), true) => {
                self.save().map_err(|it| format!("Rien n'est sauvé : {it}"))
            }
            (KeyCode::Char('o'), true) => {
                self.open().map_err(|it| format!("Rien n'est ouvert : {it}"))
            }
            (_, true) => return,
            (KeyCode::Tab, _) => {
                (self.rank, self.cursor) = (1 - self.rank, Cursor::default());
                return;
            }
            (code, _) => return self.cursor.press(code, &mut self.game.programs[self.rank]),
        };
        self.notice = result.unwrap_or_else(|fault| fault);
    }

    fn save(&self) -> io::Result<String> {
        let (saved, lost) = self.game.save().map_err(io::Error::other)?;
        storage::write(&self.path, &saved)?;
        let but =
            if lost.is_empty() { String::new() } else { format!(", sauf {}", lost.join(", ")) };
        Ok(format!("La partie est sauvée dans {}{but}.", self.path.display()))
    }

    fn open(&mut self) -> io::Result<String> {
        self.game.load(storage::read(&self.path)?).map_err(io::Error::other)?;
        self.cursor = Cursor::default();
        Ok("La partie reprend.".to_owned())
    }

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let rows = [Constraint::Fill(1), Constraint::Length(7), Constraint::Length(1)];
        let [top, news, keys] = Layout::vertical(rows).areas(frame.area());
        let [field, text] =
            Layout::horizontal([Constraint::Length(39), Constraint::Fill(1)]).areas(top);

        let farm = self.game.farm();
        let block =
            Block::bordered().title(format!(" Tour {}, pièces : {} ", farm.round, farm.coins));
        let inner = block.inner(field);
        let world = self.screen.lines(self.game.world(), inner.width.into(), inner.height.into());
        frame.render_widget(Paragraph::new(world.join("\n")).block(block), field);

        let block = Block::bordered().title(format!(" Programme du robot {} ", self.rank + 1));
        let (inner, Cursor { row, column }) = (block.inner(text), self.cursor);
        let [row, column] = [row, column].map(|it| u16::try_from(it).unwrap_or(u16::MAX));
        let down = row.saturating_sub(inner.height.saturating_sub(1));
        let right = column.saturating_sub(inner.width.saturating_sub(1));
        let program = Paragraph::new(&*self.game.programs[self.rank]).scroll((down, right));
        frame.render_widget(program.block(block), text);
        frame.set_cursor_position((inner.x + (column - right), inner.y + (row - down)));

        let [first, second] = &self.game.states;
        let lines = format!("{}\nLe robot 1 {first}\nLe robot 2 {second}", self.notice);
        frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: true }), news);
        frame.render_widget(KEYS.reversed(), keys);
    }
}
