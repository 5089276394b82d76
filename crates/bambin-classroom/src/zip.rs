//! Writing an archive.

use std::io::Write;

use bambin::Error;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

const IN_MEMORY: &str = "writing in memory cannot fail";

/// Every entry gets the format's first day, so that the same files give the same archive. Noon
/// keeps it in 1980 in every time zone.
const DATE: UtcDateTime = UtcDateTime::from_components(1980, 1, 1, 12, 0, 0, 0).unwrap();

/// An archive of files and their bytes. Each is made when its turn comes, since the pages of a class are large together.
pub fn zip(
    files: impl Iterator<Item = Result<(String, Vec<u8>), Error>>,
) -> Result<Vec<u8>, Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for file in files {
        let (name, contents) = file?;
        add(&mut archive, &name, &contents).expect(IN_MEMORY);
    }
    Ok(archive.finish().expect(IN_MEMORY))
}

fn add(
    archive: &mut ZipArchiveWriter<Vec<u8>>,
    name: &str,
    contents: &[u8],
) -> Result<(), rawzip::Error> {
    let file = archive.new_file(name).compression_method(CompressionMethod::DEFLATE);
    let (mut entry, config) = file.last_modified(DATE).start()?;
    let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
    writer.write_all(contents)?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor).map(drop)
}
