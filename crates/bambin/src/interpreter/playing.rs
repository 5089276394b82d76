//! A scene as a game: its host presses keys and plays one tick at a time.

use super::Interpreter;
use super::execution::Execution;
use crate::runtime::{Namespace, reading};
use crate::{Error, Game, Id, Key, Source};

impl Interpreter {
    /// Holds those keys and plays one tick, with the scene's `Pop`, `Wizz` and `a-chaque-tic`.
    ///
    /// The limits count afresh for each tick. The turtle's last life is no error here: it loses
    /// the game. Once the game has ended, nothing more happens.
    ///
    /// ```
    /// let mut bambin = bambin::Interpreter::new();
    /// bambin.run(
    ///     r#"(definir-automates "Pilote(A){ * (A): Key(FR) ? Move(E) :(A) }")
    ///        (piloter-tortue "Pilote")
    ///        (a-chaque-tic (lambda () (si (egal? (position) '(1 0)) (gagner "Bravo !"))))"#,
    /// )?;
    /// assert_eq!(bambin.play([])?.ending, None);
    /// let game = bambin.play(bambin::Key::named("FR"))?;
    /// assert_eq!(game.ending.as_ref().unwrap().message, "Bravo !");
    /// # Ok::<(), bambin::Error>(())
    /// ```
    pub fn play(&mut self, keys: impl IntoIterator<Item = Key>) -> Result<&Game, Error> {
        if self.game().ending.is_none() {
            self.runtime.begin_run();
            keys.into_iter().for_each(|key| self.runtime.stage.world.press(key));
            // The prelude's `tic` is ours, whatever the scene has redefined.
            let forms =
                reading::read_program(&mut self.runtime, &Source::from(format!("({})", Id::TIC)));
            match self.complete(Execution::in_namespace(forms, Namespace::Prelude)) {
                Ok(_) => {}
                Err(error) if error.code() == "no-life" => {
                    self.runtime.scene.game.lose(error.message())
                }
                Err(error) => return Err(error),
            }
        }
        Ok(self.game())
    }

    /// The banner, the pace and the ending that the scene has set.
    pub fn game(&self) -> &Game {
        &self.runtime.scene.game
    }
}
