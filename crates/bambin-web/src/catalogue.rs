//! The activities that come with the page. Their ids are keys in the browser's storage.

use bambin::draw::Layers;
use bambin::exercise::Exercise;
use bambin::{Error, Language};
use bambin_messages::MAX_FILE_SIZE;
use bambin_worlds::{COURSE, EXAMPLES, GAMES};
use serde::Serialize;

use crate::setting::{Files, Kind, Setting, TextFile};

/// Where free play starts.
const GARDEN: &str = include_str!("jardin.scm");

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    entries: Vec<Entry>,
    /// The SVG definitions that pictures refer to.
    sprites: String,
    largest_file: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    id: String,
    title: String,
    #[serde(flatten)]
    setting: Setting,
}

pub fn catalogue(language: Language) -> Result<Catalogue, Error> {
    let mut entries = Vec::new();
    let mut add = |kind: Kind, id: String, title: &str, file: TextFile| {
        let setting = Setting { kind, file, files: Files::new() };
        entries.push(Entry { id, title: title.to_owned(), setting });
    };
    for lesson in COURSE {
        let file = TextFile::new(format!("{}.scm", lesson.name), lesson.exercise);
        let exercise = Exercise::parse(file.source())?;
        add(Kind::Exercise, format!("course/{}", lesson.name), exercise.title(language), file);
    }
    // The page words the title of this one.
    add(Kind::Free, "free".to_owned(), "", TextFile::new("jardin.scm", GARDEN));
    for example in EXAMPLES {
        let file = TextFile::new(example.world_file, example.world);
        add(Kind::Free, format!("example/{}", example.name), example.name, file);
    }
    for game in GAMES {
        let file = TextFile::new(game.file, game.scene);
        add(Kind::Game, format!("game/{}", game.name), game.title, file);
    }
    Ok(Catalogue { entries, sprites: Layers::definitions(), largest_file: MAX_FILE_SIZE })
}
