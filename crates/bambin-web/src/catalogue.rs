//! The activities that come with the page. Their ids are keys in the browser's storage.

use bambin::exercise::Exercise;
use bambin::internal::{Layers, MAX_FILE_SIZE};
use bambin::{Error, Language};
use bambin_worlds::{COURSE, EXAMPLES, GAMES};
use serde_json::{Value, json};

use crate::setting::{Kind, TextFile};

/// Where free play starts.
const GARDEN: &str = include_str!("jardin.scm");

pub fn catalogue(language: Language) -> Result<Value, Error> {
    let mut entries = Vec::new();
    let mut add = |kind: Kind, id: String, title: &str, file: TextFile| {
        entries.push(json!({ "id": id, "title": title, "kind": kind, "file": file, "files": {} }));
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
    Ok(
        json!({ "entries": entries, "sprites": Layers::definitions(), "largestFile": MAX_FILE_SIZE }),
    )
}
