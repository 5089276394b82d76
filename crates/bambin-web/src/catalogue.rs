//! The activities that come with the page. Their ids are keys in the browser's storage.

use bambin::draw::Layers;
use bambin::{Colour, Error, Language};
use bambin_classroom::Course;
use bambin_messages::MAX_FILE_SIZE;
use bambin_worlds::{EXAMPLES, GAMES};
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
    colours: Vec<&'static str>,
    largest_file: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    id: String,
    title: String,
    #[cfg_attr(test, ts(optional))]
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
    #[serde(flatten)]
    setting: Setting,
}

/// Where an exercise stands in the course.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    chapter: String,
    /// Its number, such as `12a`.
    label: String,
}

pub fn catalogue(language: Language) -> Result<Catalogue, Error> {
    let entry = |kind: Kind, id: String, title: &str, file: TextFile| {
        let setting = Setting { kind, file, files: Files::new() };
        Entry { id, title: title.to_owned(), place: None, setting }
    };
    let mut entries = Vec::new();
    for chapter in Course::built_in().chapters() {
        for lesson in chapter.lessons() {
            let file = TextFile::new(format!("{}.scm", lesson.id()), lesson.source().text());
            let (id, exercise) = (format!("course/{}", lesson.id()), lesson.exercise()?);
            let chapter = chapter.title(language).unwrap_or_default().to_owned();
            let place = Some(Place { chapter, label: lesson.label().to_owned() });
            entries
                .push(Entry { place, ..entry(Kind::Exercise, id, exercise.title(language), file) });
        }
    }
    let mut add = |kind, id, title: &str, file| entries.push(entry(kind, id, title, file));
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
    let colours = Colour::ALL.iter().map(|colour| colour.word()).collect();
    Ok(Catalogue { entries, sprites: Layers::definitions(), colours, largest_file: MAX_FILE_SIZE })
}
