//! Writing an archive.

use std::io::Write;

use bambin::Error;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde::Serialize;

const IN_MEMORY: &str = "writing in memory cannot fail";

/// JSON cannot hold bytes, so the session takes them out, and the worker puts them back.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Zip {
    #[cfg_attr(test, ts(type = "Uint8Array<ArrayBuffer>"))]
    pub archive: Vec<u8>,
}

/// Each file is made when its turn comes, since the pages of a class are large together.
pub fn pack(files: impl Iterator<Item = Result<(String, Vec<u8>), Error>>) -> Result<Zip, Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for file in files {
        let (name, contents) = file?;
        add(&mut archive, &name, &contents).expect(IN_MEMORY);
    }
    Ok(Zip { archive: archive.finish().expect(IN_MEMORY) })
}

fn add(
    archive: &mut ZipArchiveWriter<Vec<u8>>,
    name: &str,
    contents: &[u8],
) -> Result<(), rawzip::Error> {
    let file = archive.new_file(name).compression_method(CompressionMethod::DEFLATE);
    let (mut entry, config) = file.start()?;
    let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
    writer.write_all(contents)?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor).map(drop)
}
