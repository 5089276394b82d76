use bambin::draw::Layers;
use bambin::{Error, Event, Interpreter, Key, Language, World};
use serde::Serialize;

use crate::frame::{Frame, frame};
use crate::setting::{Setting, builder};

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
}

impl Game {
    pub fn new(setting: &Setting, seed: u64, language: Language) -> Result<Self, Error> {
        let mut interpreter = builder(&setting.files, language).seed(seed).record().build();
        interpreter.run(setting.file.source())?;
        Ok(Self { start: interpreter.world().clone(), interpreter })
    }

    pub fn tick(&mut self, keys: &[String]) -> Result<(), Error> {
        self.interpreter.play(keys.iter().filter_map(|name| Key::named(name))).map(|_| ())
    }

    /// What there is to see since the last call.
    pub fn view(&mut self, language: Language) -> Tick {
        let (trace, output) = (self.interpreter.take_trace(), self.interpreter.take_output());
        let (world, game) = (self.interpreter.world(), self.interpreter.game());
        let blows = trace.events().filter(|event| matches!(event, Event::Hit { .. }));
        let layers = Layers::new(world, &self.start, blows, language);
        let ending = game.ending.as_ref();
        Tick {
            frame: frame(world, layers, &output, None, language),
            banner: game.banner.clone(),
            ticks_per_second: game.ticks_per_second,
            ending: ending.map(|end| Ending { is_won: end.is_won, message: end.message.clone() }),
        }
    }
}
