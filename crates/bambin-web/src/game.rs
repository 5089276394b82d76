use bambin::draw::Layers;
use bambin::{Error, Event, Interpreter, Key, Language, World};
use serde::Serialize;

use crate::frame::{Frame, frame, tail};
use crate::setting::{Setting, builder};
use crate::text;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Tick {
    frame: Frame,
    banner: String,
    ticks_per_second: u32,
    ending: Option<Ending>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    is_won: bool,
    message: String,
}

/// A scene that is being played.
pub struct Game {
    interpreter: Interpreter,
    start: World,
    setting: Setting,
    seed: u64,
    language: Language,
    /// The keys of each tick so far.
    played: Vec<Vec<Key>>,
    /// The end of what it has written.
    output: String,
}

impl Game {
    pub fn new(setting: Setting, seed: u64, language: Language) -> Result<Self, Error> {
        let mut interpreter = builder(&setting.files, language).seed(seed).record().build();
        interpreter.run(text::program(&setting.file.text))?;
        let start = interpreter.world().clone();
        Ok(Self {
            start,
            interpreter,
            setting,
            seed,
            language,
            played: Vec::new(),
            output: String::new(),
        })
    }

    pub fn tick(&mut self, keys: &[String]) -> Result<(), Error> {
        self.play(keys.iter().filter_map(|name| Key::named(name)).collect())
    }

    fn play(&mut self, keys: Vec<Key>) -> Result<(), Error> {
        self.played.push(keys.clone());
        self.interpreter.play(keys).map(|_| ())
    }

    /// An interpreter keeps its language, so the same game is played again in another.
    pub fn translate(&mut self, language: Language) -> Result<(), Error> {
        if language != self.language {
            let mut translated = Self::new(self.setting.clone(), self.seed, language)?;
            for keys in &self.played {
                translated.interpreter.take_trace();
                translated.gather_output();
                translated.play(keys.clone())?;
            }
            *self = translated;
        }
        Ok(())
    }

    fn gather_output(&mut self) {
        self.output =
            tail(&(std::mem::take(&mut self.output) + &self.interpreter.take_output())).to_owned();
    }

    /// What there is to see since the last call.
    pub fn view(&mut self, language: Language) -> Tick {
        self.gather_output();
        let trace = self.interpreter.take_trace();
        let (world, game) = (self.interpreter.world(), self.interpreter.game());
        let blows = trace.events().filter(|event| matches!(event, Event::Hit { .. }));
        let layers = Layers::new(world, &self.start, blows, language);
        let ending = game.ending.as_ref();
        Tick {
            frame: frame(world, layers, &self.output, None, language),
            banner: game.banner.clone(),
            ticks_per_second: game.ticks_per_second,
            ending: ending.map(|end| Ending { is_won: end.is_won, message: end.message.clone() }),
        }
    }
}
