//! What the link to an activity holds.

use bambin::{Error, Language};
use bambin_classroom::opening::Kind;
use bambin_classroom::{Attached, Lesson, Needs, TextFile};

use crate::setting::Setting;

/// The setting with only the files that it or the program loads. An exercise is the pupils' copy.
pub fn shared(setting: Setting, program: &str, language: Language) -> Result<Setting, Error> {
    let Setting { kind, file, files } = setting;
    if kind != Kind::Exercise {
        return Ok(Setting { kind, files: Needs::of([&file.text, program], &files).used, file });
    }
    let copy = Lesson::new(file.source()).for_pupils(Attached(files.clone()), None, language)?;
    let copy = TextFile::from(copy.source());
    // In an exercise, a program can load nothing.
    Ok(Setting { kind, files: Needs::of([&*copy.text], &files).used, file: copy })
}
