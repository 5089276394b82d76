//! A `.zip` file, read in memory. Nothing of it is ever written.

use std::io::{self, ErrorKind, Read};

use bambin::Error;
use bambin_messages::error;
use flate2::bufread::DeflateDecoder;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};
use yore::code_pages::CP850;

use super::Reason;
use crate::names::without_ending;

/// An archive that was cut in parts and joined again starts with a mark of this length.
const SPLIT_MARK: u64 = 4;

/// How many entries, and how many bytes once they are unpacked.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) entries: usize,
    pub(super) bytes: usize,
}

impl Size {
    pub(super) const OUTER: Self = Self { entries: 100_000, bytes: Archive::LARGEST };
    pub(super) const INNER: Self = Self { entries: 10_000, bytes: 64 << 20 };
}

/// An archive whose list of files is sound and within the limits.
pub struct Archive<'a> {
    zip: ZipSliceArchive<&'a [u8]>,
    pub(super) size: Size,
}

/// A file of an [`Archive`].
pub struct ArchivedFile<'a> {
    /// Its path, with `/` between the parts.
    pub path: String,
    zip: &'a ZipSliceArchive<&'a [u8]>,
    record: ZipFileHeaderRecord<'a>,
}

impl<'a> Archive<'a> {
    /// The most bytes of an archive, both as it is and unpacked.
    pub const LARGEST: usize = 256 << 20;

    /// Whether a file of that name is meant to be an archive.
    pub fn is_named(file_name: &str) -> bool {
        without_ending(file_name, ".zip").is_some()
    }

    /// Checks the bytes of the file of that name, without unpacking anything.
    pub fn open(file: &str, bytes: &'a [u8]) -> Result<Self, Error> {
        Self::within(file, bytes, Size::OUTER)
    }

    pub(super) fn within(file: &str, bytes: &'a [u8], most: Size) -> Result<Self, Error> {
        let damaged = || error!("archive", "archive-damaged", file);
        let too_large =
            || error!("size-limit", "archive-too-large", file, limit = most.bytes >> 20);
        if bytes.len() > most.bytes {
            return Err(too_large());
        }
        let zip = ZipArchive::from_slice(bytes).map_err(|_| damaged())?;
        let (mut size, mut start) = (Size { entries: 0, bytes: 0 }, u64::MAX);
        for record in zip.entries() {
            let record = record.map_err(|_| damaged())?;
            let unpacked = usize::try_from(record.uncompressed_size_hint()).unwrap_or(usize::MAX);
            size = Size { entries: size.entries + 1, bytes: size.bytes.saturating_add(unpacked) };
            start = start.min(record.local_header_offset());
            if size.entries > most.entries {
                return Err(error!("size-limit", "archive-too-many", file, limit = most.entries));
            } else if size.bytes > most.bytes {
                return Err(too_large());
            }
        }
        // In an archive that was cut short, the list that is found may be an inner archive's.
        let is_whole = if size.entries == 0 { zip.eocd_offset() == 0 } else { start <= SPLIT_MARK };
        if !is_whole || (size.entries as u64) < zip.entries_hint() {
            return Err(damaged());
        }
        Ok(Self { zip, size })
    }

    /// Its files, without its folders. Two may have the same path.
    pub fn files(&self) -> impl Iterator<Item = ArchivedFile<'_>> {
        let file = |record| ArchivedFile { path: path(&record), zip: &self.zip, record };
        self.zip.entries().flatten().map(file).filter(|file| !file.path.ends_with('/'))
    }
}

impl ArchivedFile<'_> {
    /// Why it must not be read, if so.
    pub fn fault(&self) -> Option<Reason> {
        let is_absolute = self.path.starts_with('/') || self.path.get(1..3) == Some(":/");
        if is_absolute || self.path.split('/').any(|part| part == "..") {
            Some(Reason::Path)
        } else {
            self.record.mode().is_symlink().then_some(Reason::Link)
        }
    }

    /// Its bytes. It fails past the size that it announced, and unread if that is over `limit`.
    pub fn read(&self, limit: usize) -> io::Result<Vec<u8>> {
        let (announced, mut bytes) = (self.record.uncompressed_size_hint(), Vec::new());
        if announced > limit as u64 {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let entry = self.zip.get_entry(self.record.wayfinder()).map_err(io::Error::other)?;
        let unpacked: Box<dyn Read> = match self.record.compression_method() {
            _ if self.record.flags().is_encrypted() => return Err(ErrorKind::Unsupported.into()),
            CompressionMethod::STORE => Box::new(entry.data()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
            _ => return Err(ErrorKind::Unsupported.into()),
        };
        entry.verifying_reader(unpacked).take(announced + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > announced { Err(ErrorKind::InvalidData.into()) } else { Ok(bytes) }
    }
}

/// The archive's library gives a name as bytes. A French Windows writes them in code page 850, and
/// macOS in UTF-8 without saying so. Libraries that decode names take code page 437, which has
/// neither `È` nor `ã`.
fn path(record: &ZipFileHeaderRecord<'_>) -> String {
    let name = record.file_path();
    let name = name.as_bytes();
    // This field holds a version, the checksum of the name that it replaces, and a name in UTF-8.
    let heading = [&[1], &rawzip::crc32(name).to_le_bytes()[..]].concat();
    let unicode = record.extra_fields().find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
    let unicode = unicode.and_then(|(_, field)| field.strip_prefix(&heading[..]));
    let name = unicode.filter(|name| !name.is_empty()).unwrap_or(name);
    let name = str::from_utf8(name).map_or_else(|_| CP850.decode(name), Into::into);
    name.replace('\\', "/").trim_start_matches("./").to_owned()
}
