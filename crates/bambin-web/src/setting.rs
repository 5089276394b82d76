use bambin::exercise::{Checker, Exercise};
use bambin::{Builder, Error, Language, World};
use bambin_classroom::opening::{self, Kind};
use bambin_classroom::{Attached, TextFile, Texts};
use serde::{Deserialize, Serialize};

/// Where a program runs. `file` is the exercise, the world or the game's scene.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setting {
    pub kind: Kind,
    pub file: TextFile,
    pub files: Texts,
}

pub fn builder(files: &Texts, language: Language) -> Builder {
    opening::builder(language).files(Attached(files.clone()))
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
