//! The work of a class, from uploads that came at different times.

use std::collections::HashMap;
use std::io;

use bambin::{Error, Language};
use bambin_classroom::{Archive, ArchivedFile, Collector, Copies, Course, HandIn, Reason};
use bambin_messages::error;

use super::upload::Upload;

enum File<'a> {
    Loose(&'a str, &'a [u8]),
    Archived(ArchivedFile<'a>),
}

impl File<'_> {
    fn path(&self) -> &str {
        match self {
            // The folder that she chose holds everything, and names no pupil.
            Self::Loose(path, _) => path.split_once('/').map_or(path, |(_, inside)| inside),
            Self::Archived(file) => &file.path,
        }
    }

    fn fault(&self) -> Option<Reason> {
        match self {
            Self::Loose(..) => None,
            Self::Archived(file) => file.fault(),
        }
    }

    fn read(&self, limit: usize) -> io::Result<Vec<u8>> {
        match self {
            Self::Loose(_, bytes) => Ok(bytes[..bytes.len().min(limit + 1)].to_vec()),
            Self::Archived(file) => file.read(limit),
        }
    }
}

/// The first upload is the new one. It is refused if it holds no work for that course.
pub fn collect(uploads: &[Upload], course: &Course, language: Language) -> Result<Copies, Error> {
    let archives = uploads.iter().map(Upload::archive).collect::<Result<Vec<_>, _>>()?;
    let files = Vec::from_iter(uploads.iter().zip(&archives).map(|pair| match pair {
        (_, Some((_, archive))) => Vec::from_iter(archive.files().map(File::Archived)),
        (upload, None) => upload.files().iter().map(|(at, bytes)| File::Loose(at, bytes)).collect(),
    }));
    if let Some(new) = uploads.first() {
        let copies = sorted(&files[..1], course)?;
        if !holds_work(&files[0], &copies) {
            return Err(refusal(new, &copies, course, language));
        } else if uploads.len() == 1 {
            return Ok(copies);
        }
    }
    sorted(&files, course)
}

/// A second export from Moodle repeats the first, so a file that another upload has is left out.
fn sorted(uploads: &[Vec<File<'_>>], course: &Course) -> Result<Copies, Error> {
    let (mut collector, mut known) = (Collector::new(course), HashMap::<_, Vec<&File<'_>>>::new());
    let contents = |file: &File<'_>| file.read(Archive::LARGEST).ok();
    for files in uploads {
        for file in files {
            let mut namesakes = known.get(file.path()).into_iter().flatten();
            match file.fault() {
                _ if namesakes.any(|other| contents(other) == contents(file)) => {}
                Some(reason) => collector.set_aside(file.path(), reason),
                None => collector.add(file.path(), |limit| file.read(limit))?,
            }
        }
        files.iter().for_each(|file| known.entry(file.path()).or_default().push(file));
    }
    Ok(collector.finish())
}

/// A hand-in with no program still gives its pupil a row.
fn holds_work(files: &[File<'_>], copies: &Copies) -> bool {
    let is_taken = |path: &str| copies.set_aside.iter().all(|aside| aside.file != path);
    let mut hand_ins = files.iter().map(File::path).filter(|path| HandIn::is_named(path));
    !copies.attempts.is_empty() || hand_ins.any(is_taken)
}

fn refusal(upload: &Upload, copies: &Copies, course: &Course, language: Language) -> Error {
    match copies.set_aside.iter().find(|aside| matches!(aside.reason, Reason::Refused(_))) {
        Some(aside) => {
            let (file, reason) = (aside.file.as_str(), aside.reason.text(language));
            error!("hand-in", "desk-work-refused", file, reason)
        }
        None => {
            error!("hand-in", "desk-no-work", file = upload.name(), course = course.title(language))
        }
    }
}
