//! What the desk's form shows of a draft, and filing it in a course.

use bambin::{Error, Language, World, draw};
use bambin_classroom::{Draft, TextFile, Texts, solution_names};
use bambin_messages::message;
use serde::{Deserialize, Serialize};

use super::course::TeacherCourse;
use super::soundness::{Soundness, verify};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    /// Pictures, in SVG.
    start: Option<String>,
    end: Option<String>,
    /// The end as a world, for the editor to start from.
    ending: Option<TextFile>,
    /// `null` until there is a start and an end.
    soundness: Option<Soundness>,
    /// The right answer of a sound prediction.
    answer: Option<String>,
}

/// An exercise that the form cannot write, to start from.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Example {
    Function,
    List,
}

/// The name of a new exercise, and its file with that of its solution.
pub fn example(example: Example, course: &TeacherCourse, language: Language) -> (String, Texts) {
    let message = match example {
        Example::Function => message!("desk-example-function"),
        Example::List => message!("desk-example-list"),
    };
    let part = |name| message.attribute(language, name).unwrap_or_default();
    let name = course.free_name(&part("file"));
    let [solution, _] = solution_names(&name);
    let files = [(name.clone(), message.text(language)), (solution, part("solution"))];
    (name, files.into_iter().map(|(name, text)| (name, text + "\n")).collect())
}

pub fn preview(draft: &Draft, language: Language) -> Result<Preview, Error> {
    let start = draft.start(language)?;
    let end = start.as_ref().map_or(Ok(None), |start| draft.end(start, language));
    let picture = |world: &World| draw::svg(world, language);
    let ending = end.as_ref().ok().and_then(Option::as_ref);
    let soundness = || Soundness::of(draft.checker(language), draft.solution(), language);
    Ok(Preview {
        start: start.as_ref().map(picture),
        end: ending.map(picture),
        ending: ending.map(Draft::world_file),
        soundness: (!matches!(end, Ok(None))).then(soundness),
        answer: draft.checker(language).and_then(|mut it| it.right_answer()).unwrap_or(None),
    })
}

/// An exercise that fails its verification is refused.
pub fn file(
    draft: &Draft,
    course: &mut TeacherCourse,
    name: Option<String>,
    language: Language,
) -> Result<(), Error> {
    let text = draft.write(language)?;
    verify(draft.checker(language)?, draft.solution())?;
    let name = name.unwrap_or_else(|| course.free_name(&draft.title));
    if !course.files.contains_key(&name) {
        course.list(&name);
    }
    course.delete(&name);
    let [solution, _] = solution_names(&name);
    course.files.extend(draft.solution().map(|program| (solution, program.text().to_owned())));
    course.files.insert(name, text);
    Ok(())
}
