//! A pupil's programs, to and from their `.bambin` file.

use std::collections::BTreeMap;

use bambin::Error;
use bambin_classroom::{Course, HandIn};
use serde::{Deserialize, Serialize};

use crate::setting::TextFile;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PupilWork {
    pupil: String,
    /// Empty for exercises that came without a course.
    course: String,
    programs: BTreeMap<String, String>,
}

pub fn write(PupilWork { pupil, course, programs }: PupilWork) -> TextFile {
    let mut hand_in = HandIn::new(&pupil, &Course::built_in());
    (hand_in.course, hand_in.programs) = (course, programs);
    TextFile::new(hand_in.file_name(), hand_in.to_json())
}

pub fn read(file: &TextFile) -> Result<PupilWork, Error> {
    let HandIn { pupil, course, programs, .. } = HandIn::read(&file.name, file.text.as_bytes())?;
    let built_in = Course::built_in();
    let course = if built_in.is_called(&course) { built_in.name().to_owned() } else { course };
    Ok(PupilWork { pupil, course, programs })
}
