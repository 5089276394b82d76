use std::time::Duration;

use bambin::exercise::{Checker, Exercise};
use bambin::{Analysis, Builder, Error, Interpreter, Language, Limits, Source, World};
use serde::{Deserialize, Serialize};

use crate::attached::{Attached, Files};

/// A tablet has less to spare than the machines that the library's default suits.
const MEMORY: usize = 192 << 20;

/// A text is analysed again after each pause in typing.
const ANALYSIS_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

impl TextFile {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    pub fn source(&self) -> Source {
        Source::new(&self.name, &self.text)
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Exercise,
    Free,
    Game,
}

/// Where a program runs. `file` is the exercise, the world or the game's scene.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setting {
    pub kind: Kind,
    pub file: TextFile,
    pub files: Files,
}

pub fn limits() -> Limits {
    Limits::default().memory(MEMORY)
}

pub fn builder(files: &Files, language: Language) -> Builder {
    Interpreter::builder().language(language).limits(limits()).files(Attached(files.clone()))
}

/// What a text uses and what is wrong with it, as far as a moment's reading tells.
pub fn analyse(builder: Builder, source: &Source) -> Analysis {
    let mut analysis = builder.limits(limits().time(Some(ANALYSIS_TIME))).build().analyse(source);
    analysis.diagnostics.retain(|error| error.code() != "time-limit");
    analysis
}

/// A setting whose file has been read.
pub struct Loaded {
    pub setting: Setting,
    pub language: Language,
    /// In an exercise, that of the first trial.
    pub world: World,
    pub checker: Option<Checker>,
}

impl Loaded {
    pub fn new(setting: Setting, language: Language) -> Result<Self, Error> {
        let source = setting.file.source();
        let (world, checker) = if setting.kind == Kind::Exercise {
            let exercise = Exercise::parse(source)?;
            let mut checker =
                Checker::with_files(&exercise, language, Attached(setting.files.clone()));
            (checker.world(*exercise.seeds().start())?, Some(checker))
        } else if setting.kind == Kind::Game {
            // Its code builds its world, and may be half written.
            (World::default(), None)
        } else {
            (builder(&setting.files, language).read_world(&source).into_result()?, None)
        };
        Ok(Self { setting, language, world, checker })
    }

    /// An interpreter in this world, with the words that may be used here.
    pub fn builder(&self) -> Builder {
        let builder = builder(&self.setting.files, self.language).world(self.world.clone());
        match self.checker.as_ref().map(|checker| checker.exercise().clone()) {
            Some(exercise) => {
                let builder =
                    exercise.known_words().into_iter().fold(builder, Builder::advise_only);
                builder.allow(move |word| exercise.allows(word))
            }
            None => builder,
        }
    }
}
