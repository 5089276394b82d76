use std::time::Duration;

use bambin::exercise::Exercise;
use bambin::{Error, Group, Language, Source, Word, formats};
use serde_json::{Value, json};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::fault;
use crate::film::Film;
use crate::game::Game;
use crate::request::{Call, Format, Request};
use crate::setting::{Setting, Stage, TextFile, limits};
use crate::{catalogue, editing, lesson, opening, text};

/// The text is analysed again after each pause in typing.
const ANALYSIS_TIME: Duration = Duration::from_secs(1);

/// What one worker holds: the last setting that it read, and the last run or game.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Default)]
pub struct Session {
    stage: Option<Stage>,
    film: Option<Film>,
    game: Option<Game>,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Session {
    /// A session that holds nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers a request with `{"ok": …}`, with a `{"fault": …}` for the user, or with a
    /// `{"crash": …}` if the request makes no sense.
    pub fn answer(&mut self, request: &str) -> String {
        let reply = match serde_json::from_str(request) {
            Ok(Request { language, call }) => match self.serve(call, language) {
                Ok(Some(value)) => json!({ "ok": value }),
                Ok(None) => json!({ "crash": "nothing has been started" }),
                Err(error) => json!({ "fault": fault(&error, language) }),
            },
            Err(cause) => json!({ "crash": cause.to_string() }),
        };
        reply.to_string()
    }
}

impl Session {
    fn serve(&mut self, call: Call, language: Language) -> Result<Option<Value>, Error> {
        Ok(Some(match call {
            Call::Catalogue => catalogue::catalogue(language)?,
            Call::Decode { name, bytes } => {
                let source = Source::decode(name, &bytes)?;
                json!(TextFile::new(source.name(), source.text()))
            }
            Call::Open { file, files } => opening::open(&file.source(), &files, language)?,
            Call::Brief { setting } => {
                lesson::brief(&Exercise::parse(setting.file.source())?, language)
            }
            Call::Words { setting } => {
                let interpreter = self.stage(setting, language)?.builder().build();
                interpreter.words().map(|word| describe(&word, language)).collect()
            }
            Call::Analyse { setting, program } => {
                let builder = self.stage(setting, language)?.builder();
                let interpreter = builder.limits(limits().time(Some(ANALYSIS_TIME))).build();
                let found = interpreter.analyse(text::program(&program)).diagnostics;
                let found = found.iter().filter(|error| error.code() != "time-limit");
                found.map(|error| fault(error, language)).collect()
            }
            Call::Show { setting } => {
                let trace = self.stage(setting, language)?.builder().build().take_trace();
                self.film = Some(Film::new(trace));
                Value::Null
            }
            Call::Run { setting, program, seed, trial } => {
                self.run(setting, &text::program(&program), seed, trial, language)?
            }
            Call::Frame { step } => {
                return Ok(self.film.as_mut().map(|film| film.frame(step, language)));
            }
            Call::Trace => {
                let trace = self.film.as_ref().map(Film::trace);
                return Ok(trace
                    .and_then(|trace| serde_json::to_string(trace).ok())
                    .map(Value::from));
            }
            Call::Edit { setting, change } => {
                json!(editing::edit(self.stage(setting, language)?.world.clone(), change)?)
            }
            Call::Save { setting, format } => {
                let world = &self.stage(setting, language)?.world;
                json!(match format {
                    Format::Wld => formats::write_wld(world)?,
                    Format::Scm => formats::write_script(world),
                })
            }
            Call::Start { setting, seed } => {
                self.game = None;
                self.game.insert(Game::new(&setting, seed, language)?).view(language)
            }
            Call::Tick { keys } => {
                let Some(game) = &mut self.game else { return Ok(None) };
                game.tick(&keys)?;
                game.view(language)
            }
        }))
    }

    fn stage(&mut self, setting: Setting, language: Language) -> Result<&mut Stage, Error> {
        let known = self.stage.take();
        let known = known.filter(|stage| stage.setting == setting && stage.language == language);
        Ok(self.stage.insert(known.map_or_else(|| Stage::new(setting, language), Ok)?))
    }

    fn run(
        &mut self,
        setting: Setting,
        program: &Source,
        seed: u64,
        trial: Option<usize>,
        language: Language,
    ) -> Result<Value, Error> {
        let stage = self.stage(setting, language)?;
        let (verdict, error, warnings, trace) = if let Some(checker) = &mut stage.checker {
            let (verdict, run) = lesson::check(checker, program, trial, language)?;
            (verdict, run.trial.error, run.warnings, run.trace)
        } else {
            let mut interpreter = stage.builder().seed(seed).record().build();
            let error = interpreter.run(program).err();
            (Value::Null, error, interpreter.take_warnings(), interpreter.take_trace())
        };
        let fault = error.as_ref().or(warnings.first()).map(|error| fault(error, language));
        let steps = self.film.insert(Film::new(trace)).steps();
        Ok(json!({ "steps": steps, "fault": fault, "verdict": verdict }))
    }
}

fn describe(word: &Word, language: Language) -> Value {
    let group = match word.group() {
        Group::Turtle | Group::Living => "turtle",
        Group::Control => "control",
        _ => "other",
    };
    json!({
        "name": word.name(),
        "aliases": word.aliases(),
        "group": group,
        "usage": word.usage(),
        "help": word.help(language),
    })
}
