//! A terminal application that steps the turtle from its own loop:
//! `cargo run -p bambin --example game_loop`.

use std::io;
use std::time::Duration;

use bambin::draw::{Ink, Screen};
use bambin::{Interpreter, Limits, Step, Stepper};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind};
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};
use ratatui::{DefaultTerminal, Frame};

const PROGRAM: &str = "(tant-que oui (si (peut-avancer?) (avancer) (tourner-droite)))";
const PACE: Duration = Duration::from_millis(150);

struct Game {
    run: Stepper,
    screen: Screen,
    is_paused: bool,
    status: String,
}

fn main() -> io::Result<()> {
    let limits = Limits::default().actions(None).time(None);
    let run = Interpreter::builder().limits(limits).build().start(PROGRAM);
    let mut game =
        Game { run, screen: Screen::new(Ink::Plain), is_paused: false, status: String::new() };
    ratatui::run(|terminal| game.play(terminal))
}

impl Game {
    fn play(&mut self, terminal: &mut DefaultTerminal) -> io::Result<()> {
        loop {
            terminal.draw(|frame| self.draw(frame))?;
            match next_key()? {
                Some(KeyCode::Char('q') | KeyCode::Esc) => return Ok(()),
                Some(KeyCode::Char(' ')) => self.is_paused = !self.is_paused,
                Some(KeyCode::Char('m')) => self.block_the_way(),
                Some(KeyCode::Right) => self.step(),
                None if !self.is_paused => self.step(),
                _ => {}
            }
        }
    }

    /// Returns at once, even if the program loops without acting.
    fn step(&mut self) {
        self.status = match self.run.step() {
            Ok(Step::Done(_)) => "The program has ended.".to_owned(),
            Ok(_) => String::new(),
            Err(error) => error.message(),
        };
    }

    fn block_the_way(&mut self) {
        self.run.edit_world(|world| {
            let turtle = world.turtle();
            world.add_wall(turtle.at, turtle.facing).ok();
        });
    }

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let [top, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(4)]).areas(frame.area());
        let world = self.screen.lines(self.run.world(), top.width.into(), top.height.into());
        frame.render_widget(Paragraph::new(world.join("\n")), top);

        let call = self.run.span().map_or(0..0, bambin::Span::bytes);
        let program = Line::from(vec![
            Span::from(&PROGRAM[..call.start]),
            PROGRAM[call.clone()].reversed(),
            Span::from(&PROGRAM[call.end..]),
        ]);
        let keys =
            Block::bordered().title(" space: pause, right: one step, m: build a wall, q: quit ");
        frame.render_widget(
            Paragraph::new(vec![program, Line::from(&*self.status)]).block(keys),
            bottom,
        );
    }
}

fn next_key() -> io::Result<Option<KeyCode>> {
    if !event::poll(PACE)? {
        return Ok(None);
    }
    Ok(match event::read()? {
        Event::Key(key) if key.kind == KeyEventKind::Press => Some(key.code),
        _ => None,
    })
}
