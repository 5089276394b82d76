//! Reading each file that a class has handed in, for what it is.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use bambin::exercise::Exercise;
use bambin::formats::Format;
use bambin::{Error, Source};
use bambin_messages::{MAX_FILE_SIZE, error, message};

use super::archive::{Archive, Size};
use super::found::{Content, Found, Signature};
use super::litter::is_litter;
use super::steps::Paths;
use super::versions::Versions;
use super::{Copies, Reason, Rows, moodle, owners, some_of};
use crate::course::Course;
use crate::hand_in::HandIn;
use crate::matching::Matcher;
use crate::names::{bare_name, beginning, without_added_txt};

/// It gives the bytes of a file. Past the limit it may stop, or fail with `FileTooLarge`.
type Reader<'a> = &'a mut dyn FnMut(usize) -> io::Result<Vec<u8>>;

/// Takes the files of a folder one by one, or a whole archive, and sorts them into [`Copies`].
///
/// ```
/// use bambin_classroom::{Collector, Course};
///
/// let course = Course::built_in();
/// let mut collector = Collector::new(&course);
/// collector.add("Léa/01-premier-pas.txt", |_limit| Ok(b"(avancer)".to_vec()))?;
/// let copies = collector.finish();
/// assert_eq!((copies.pupils[0].as_str(), copies.attempts[0].exercise), ("Léa", 0));
/// # Ok::<(), bambin::Error>(())
/// ```
pub struct Collector<'a> {
    course: &'a Course,
    rows: Rows,
    ids: Vec<&'a str>,
    matcher: Matcher,
    found: Vec<Found>,
    /// The hand-ins that were written for another course, by its title.
    strangers: BTreeMap<String, Vec<String>>,
    versions: Versions,
    /// What has come from outside inner archives.
    outer: Size,
    /// What the inner archives may still hold together.
    inner_room: Size,
}

impl<'a> Collector<'a> {
    /// For the work done on that course.
    pub fn new(course: &'a Course) -> Self {
        Self {
            course,
            rows: Rows::Pupils,
            strangers: BTreeMap::new(),
            versions: Versions::default(),
            ids: course.lessons().map(|lesson| lesson.id()).collect(),
            matcher: Matcher::new(course),
            found: Vec::new(),
            outer: Size { entries: 0, bytes: 0 },
            inner_room: Size::OUTER,
        }
    }

    /// Takes every program for an answer to the first exercise, and gives each a row of its own.
    ///
    /// It opens neither hand-ins nor inner archives.
    pub fn by_file(course: &'a Course) -> Self {
        Self { rows: Rows::Files, ..Self::new(course) }
    }

    /// Takes a file, whose path has `/` between its parts. It is read only if it may hold work.
    ///
    /// A bad file is set aside. This fails only when the files pass the limits of an archive.
    pub fn add(
        &mut self,
        path: &str,
        mut read: impl FnMut(usize) -> io::Result<Vec<u8>>,
    ) -> Result<(), Error> {
        let mut size = 0;
        self.sort(path, &mut |limit| read(limit).inspect(|bytes| size = bytes.len()), false);
        self.outer.entries += 1;
        self.outer.bytes += if Archive::is_named(path) { 0 } else { size };
        let Size { entries, bytes } = Size::OUTER;
        if self.outer.entries > entries || self.outer.bytes > bytes {
            return Err(error!("size-limit", "copies-too-large", entries, limit = bytes >> 20));
        }
        Ok(())
    }

    /// Takes the files of the archive that holds the whole class.
    pub fn add_archive(&mut self, archive: &Archive<'_>) {
        self.unpack(archive, None);
    }

    /// Notes a file that the caller will not read.
    pub fn set_aside(&mut self, path: &str, reason: Reason) {
        self.note(path, None, Content::Other(reason));
    }

    /// Works out whose each file is.
    pub fn finish(self) -> Copies {
        let mut copies = owners::assign(self.found, self.rows, &Paths::new(self.course));
        copies.versions = self.versions;
        for (course, mut files) in self.strangers {
            files.sort();
            let (count, files) = (files.len(), some_of(files.iter().map(|path| bare_name(path))));
            copies.notices.push(message!("copies-other-course", course, count, files));
        }
        copies
    }

    fn note(&mut self, path: &str, signature: Option<&Signature>, content: Content) {
        self.found.push(Found { path: path.to_owned(), signature: signature.cloned(), content });
    }

    /// `inner` is the path of an archive that was found among the files.
    fn unpack(&mut self, archive: &Archive<'_>, inner: Option<&str>) {
        for file in archive.files() {
            let path = inner.map_or_else(|| file.path.clone(), |at| format!("{at}/{}", file.path));
            match file.fault() {
                Some(reason) => self.set_aside(&path, reason),
                None => self.sort(&path, &mut |limit| file.read(limit), inner.is_some()),
            }
        }
    }

    fn sort(&mut self, path: &str, read: Reader<'_>, is_inner: bool) {
        let own_path = moodle::submission(path).map_or(path, |submission| submission.file);
        let name = bare_name(own_path);
        let sorted = if is_litter(path, || read(Exercise::LARGEST_PROGRAM).ok()) {
            Err(Reason::Litter)
        } else if self.rows == Rows::Files {
            self.answer(path, read)
        } else if Archive::is_named(name) {
            if is_inner { Err(Reason::Nested) } else { self.inner_archive(path, name, read) }
        } else if HandIn::is_named(name) {
            self.hand_in(path, name, read)
        } else {
            self.program(path, name, read)
        };
        sorted.unwrap_or_else(|reason| self.set_aside(path, reason));
    }

    fn inner_archive(&mut self, path: &str, name: &str, read: Reader<'_>) -> Result<(), Reason> {
        let most = Size {
            entries: Size::INNER.entries.min(self.inner_room.entries),
            bytes: Size::INNER.bytes.min(self.inner_room.bytes),
        };
        let bytes = bytes(name, read, most.bytes)?;
        let archive = Archive::within(name, &bytes, most).map_err(Reason::Refused)?;
        if archive.files().next().is_none() {
            return Err(Reason::Refused(error!("archive", "archive-empty", file = name)));
        }
        self.inner_room.entries -= archive.size.entries;
        self.inner_room.bytes -= archive.size.bytes;
        self.unpack(&archive, Some(path));
        Ok(())
    }

    fn hand_in(&mut self, path: &str, name: &str, read: Reader<'_>) -> Result<(), Reason> {
        let work =
            HandIn::read(name, &bytes(name, read, MAX_FILE_SIZE)?).map_err(Reason::Refused)?;
        let signature = Signature { name: work.pupil.clone(), id: work.pupil_id.clone() };
        let signature = Some(&signature).filter(|signature| !signature.name.is_empty());
        let programs = match work.programs_for(self.course) {
            Ok(programs) => programs,
            Err(other) => {
                self.note(path, signature, Content::Other(Reason::Refused(other)));
                return Ok(());
            }
        };
        if !work.is_for(self.course) {
            self.strangers.entry(beginning(&work.course, 200)).or_default().push(path.to_owned());
        }
        for folder in work.exercises.iter().chain(work.further.iter().flat_map(|it| &it.exercises))
        {
            self.versions.note(path, folder);
        }
        let (mut known, mut unknown, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for handed in programs {
            let rank = |id: &str| self.ids.iter().position(|known| *known == id);
            match handed.lesson.and_then(|lesson| rank(lesson.id())) {
                Some(rank) => {
                    let program =
                        fitting(Source::new(format!("{}.scm", self.ids[rank]), handed.text));
                    faults.extend(program.clone().err());
                    known.push((rank, program));
                }
                None => unknown.push(handed.id),
            }
        }
        self.note(path, signature, Content::Programs(known));
        if !unknown.is_empty() {
            let (count, ids) = (unknown.len(), some_of(unknown.into_iter()));
            faults.push(error!("hand-in", "copies-unknown-ids", count, ids));
        }
        for fault in faults {
            self.note(path, signature, Content::Other(Reason::Refused(fault)));
        }
        Ok(())
    }

    /// A program that cannot be read has a cell that says so, and is set aside too.
    fn program(&mut self, path: &str, name: &str, read: Reader<'_>) -> Result<(), Reason> {
        let (rank, extension) = self.matcher.find(name).ok_or(Reason::Name)?;
        let name = format!("{}.{extension}", self.ids[rank]);
        let program = source(name, read)?;
        let fault = program.clone().err().map(|error| match error.code() {
            "file-error" => Reason::Unreadable,
            _ => Reason::Refused(error),
        });
        self.note(path, None, Content::Programs(vec![(rank, program)]));
        fault.map_or(Ok(()), Err)
    }

    fn answer(&mut self, path: &str, read: Reader<'_>) -> Result<(), Reason> {
        let name = without_added_txt(path);
        if !matches!(Format::of(name), Some(Format::Script | Format::Gvr)) {
            return Err(Reason::Extension);
        }
        let program = source(name.to_owned(), read)?;
        self.note(path, None, Content::Programs(vec![(0, program)]));
        Ok(())
    }
}

fn too_large(file: &str, limit: usize) -> Error {
    error!("size-limit", "copies-file-too-large", file, limit = limit >> 10)
}

fn bytes(name: &str, read: Reader<'_>, limit: usize) -> Result<Vec<u8>, Reason> {
    match read(limit) {
        Ok(bytes) if bytes.len() <= limit => Ok(bytes),
        Err(cause) if cause.kind() != ErrorKind::FileTooLarge => Err(Reason::Unreadable),
        _ => Err(Reason::Refused(too_large(name, limit))),
    }
}

/// Decoding may make a text three times as long as its file.
fn fitting(program: Source) -> Result<Source, Error> {
    let fits = program.text().len() <= Exercise::LARGEST_PROGRAM;
    if fits { Ok(program) } else { Err(too_large(program.name(), Exercise::LARGEST_PROGRAM)) }
}

/// The program in a file, or why it holds none.
fn source(name: String, read: Reader<'_>) -> Result<Result<Source, Error>, Reason> {
    let program = match bytes(&name, read, Exercise::LARGEST_PROGRAM) {
        Ok(bytes) => Source::decode(name, &bytes).and_then(fitting),
        Err(Reason::Refused(error)) => Err(error),
        Err(_) => Err(error!("file-error", "copies-unreadable", file = name)),
    };
    // The exercise's file has the same name as the program, so pupils hand in the wrong one.
    match program {
        Ok(text) if Exercise::is_in(&text) && Exercise::parse(&text).is_ok() => {
            Err(Reason::Exercise)
        }
        program => Ok(program),
    }
}
