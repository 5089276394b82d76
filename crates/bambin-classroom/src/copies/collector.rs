//! Reading each file that a class has handed in, for what it is.

use std::io;

use bambin::exercise::Exercise;
use bambin::{Error, Source};
use bambin_messages::{MAX_FILE_SIZE, error};

use super::archive::{Archive, Size};
use super::litter::is_litter;
use super::owners::{self, Content, Found};
use super::{Copies, Reason, moodle};
use crate::course::Course;
use crate::hand_in::HandIn;
use crate::matching::Matcher;

/// Far more than an exercise accepts, in any encoding.
const LARGEST_PROGRAM: usize = 1 << 20;

/// It gives the bytes of a file, and may stop one byte past the limit.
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
    ids: Vec<&'a str>,
    matcher: Matcher,
    found: Vec<Found>,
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
            ids: course.lessons().map(|lesson| lesson.id()).collect(),
            matcher: Matcher::new(course),
            found: Vec::new(),
            outer: Size { entries: 0, bytes: 0 },
            inner_room: Size::OUTER,
        }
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
        owners::assign(self.found)
    }

    fn note(&mut self, path: &str, signature: Option<&str>, content: Content) {
        let signature = signature.map(str::to_owned);
        self.found.push(Found { path: path.to_owned(), signature, content });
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
        let name = own_path.rsplit('/').next().unwrap_or_default();
        let sorted = if is_litter(path, || read(LARGEST_PROGRAM).ok()) {
            Err(Reason::Litter)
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
        let bytes = read(most.bytes).map_err(|_| Reason::Unreadable)?;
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
        let bytes = read(MAX_FILE_SIZE).map_err(|_| Reason::Unreadable)?;
        let work = HandIn::read(name, &bytes).map_err(Reason::Refused)?;
        let signature = Some(work.pupil.as_str());
        let programs = match work.programs_for(self.course) {
            Ok(programs) => programs,
            Err(other) => {
                self.note(path, signature, Content::Other(Reason::Refused(other)));
                return Ok(());
            }
        };
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for handed in programs {
            let rank = |id: &str| self.ids.iter().position(|known| *known == id);
            match handed.lesson.and_then(|lesson| rank(lesson.id())) {
                Some(rank) => {
                    let program = Source::new(format!("{}.scm", self.ids[rank]), handed.text);
                    known.push((rank, Ok(program)));
                }
                None => unknown.push(handed.id),
            }
        }
        self.note(path, signature, Content::Programs(known));
        if !unknown.is_empty() {
            let (count, ids) = (unknown.len(), unknown.join(", "));
            let error = error!("hand-in", "copies-unknown-ids", count, ids);
            self.note(path, signature, Content::Other(Reason::Refused(error)));
        }
        Ok(())
    }

    fn program(&mut self, path: &str, name: &str, read: Reader<'_>) -> Result<(), Reason> {
        let (rank, extension) = self.matcher.find(name).ok_or(Reason::Name)?;
        let bytes = read(LARGEST_PROGRAM).map_err(|_| Reason::Unreadable)?;
        let name = format!("{}.{extension}", self.ids[rank]);
        let program = Source::decode_within(name, &bytes, LARGEST_PROGRAM);
        // The exercise's file has the same name as the program, so pupils hand in the wrong one.
        if program.as_ref().is_ok_and(|text| Exercise::is_in(text) && Exercise::parse(text).is_ok())
        {
            return Err(Reason::Exercise);
        }
        self.note(path, None, Content::Programs(vec![(rank, program)]));
        Ok(())
    }
}
