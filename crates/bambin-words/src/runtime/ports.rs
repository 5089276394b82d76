//! The current ports, the host's input, and the files that ports reach.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufRead, BufWriter, ErrorKind, Read, Write};
use std::path::PathBuf;

use bambin_messages::{Error, Source, error};

use super::Runtime;
use super::loader::{self, FUEL_PER_FILE, not_found, not_read, not_written};
use crate::datum::{Custom, Datum, Input, Port};
use crate::{Files, Folder};

const MOST_FILES: usize = 256;

/// About what one request to the system takes.
const FUEL_PER_SYSTEM_CALL: usize = 50;

pub struct Ports {
    /// The host's input and output.
    console: [Datum; 2],
    pub input: Datum,
    pub output: Datum,
    folder: Option<Folder>,
    /// The files that programs have created, which are the only ones that they may replace.
    /// With each, the number of its latest port.
    created: BTreeMap<PathBuf, u64>,
    /// The files being written, by the number of their port.
    open: BTreeMap<u64, (String, BufWriter<File>)>,
}

impl Ports {
    pub(super) fn new(folder: Option<Folder>) -> Self {
        let input = Port::Input(Input { is_live: true, ..Input::default() });
        let console = [input, Port::Screen].map(|port| Custom::Port(port).into_datum());
        let ([input, output], (created, open)) = (console.clone(), Default::default());
        Self { console, input, output, folder, created, open }
    }

    pub(super) fn begin_run(&mut self) {
        [self.input, self.output] = self.console.clone();
    }

    pub(crate) fn console_input(&self) -> Datum {
        self.console[0].clone()
    }

    pub fn console_output(&self) -> Datum {
        self.console[1].clone()
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.open
            .values_mut()
            .try_for_each(|(name, file)| file.flush().map_err(|cause| not_written(name, &cause)))
    }

    /// Returns false if the file has since been opened again, which closed this port.
    pub fn write(&mut self, number: u64, text: &str) -> Result<bool, Error> {
        let Some((name, file)) = self.open.get_mut(&number) else { return Ok(false) };
        file.write_all(text.as_bytes()).map(|()| true).map_err(|cause| not_written(name, &cause))
    }

    pub fn close(&mut self, number: u64) -> Result<(), Error> {
        let Some((name, mut file)) = self.open.remove(&number) else { return Ok(()) };
        file.flush().map_err(|cause| not_written(&name, &cause))
    }

    fn folder(&self, word: &str) -> Result<Folder, Error> {
        self.folder.clone().ok_or_else(|| error!("forbidden", "no-file-ports", word))
    }
}

/// The whole text of a file, for `word` to read from.
pub fn read_file(runtime: &mut Runtime, word: &str, name: &str) -> Result<Source, Error> {
    if loader::is_in_library(runtime, name) {
        return loader::find_file(runtime, name);
    }
    let (mut folder, limit) = (runtime.ports.folder(word)?, runtime.limits.file_size);
    runtime.meter.spend(FUEL_PER_FILE)?;
    runtime.ports.flush()?;
    let bytes = runtime.meter.wait_for(|| folder.read(name, limit)).map_err(|cause| match cause
        .kind()
    {
        ErrorKind::NotFound => not_found(name),
        _ => not_read(name, &cause),
    })?;
    runtime.meter.spend(bytes.len() / 16)?;
    Source::decode_within(name.to_owned(), &bytes, limit)
}

/// Opens a file for `word` to write, and returns the number of its port.
pub fn create_file(runtime: &mut Runtime, word: &str, name: &str) -> Result<u64, Error> {
    let folder = runtime.ports.folder(word)?;
    runtime.meter.spend(FUEL_PER_FILE)?;
    let path = folder.destination(name).map_err(|cause| not_written(name, &cause))?;
    let (number, ports) = (runtime.globals.next_serial(), &mut runtime.ports);
    match ports.created.get(&path).copied() {
        Some(earlier) => {
            ports.close(earlier)?;
            // Removed and made anew, so that a link put in its place is not followed.
            fs::remove_file(&path).ok();
        }
        None if ports.created.len() == MOST_FILES => {
            return Err(error!("size-limit", "too-many-files", limit = MOST_FILES));
        }
        None => {}
    }
    let file = File::create_new(&path).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => error!("file-error", "port-would-replace", file = name),
        _ => not_written(name, &cause),
    })?;
    ports.created.insert(path, number);
    ports.open.insert(number, (name.to_owned(), BufWriter::new(file)));
    Ok(number)
}

/// Adds the host's next line to `input`. Returns false if there is none.
pub fn read_line(runtime: &mut Runtime, word: &str, input: &mut Input) -> Result<bool, Error> {
    if !input.is_live {
        return Ok(false);
    }
    runtime.meter.spend(FUEL_PER_SYSTEM_CALL)?;
    // The question must be on the screen before the wait for its answer.
    runtime.stage.flush()?;
    let host = runtime
        .stage
        .outlets
        .input
        .as_mut()
        .ok_or_else(|| error!("forbidden", "no-input", word))?;
    input.text.drain(..std::mem::take(&mut input.at));
    let (room, mut line) = (runtime.limits.file_size.saturating_sub(input.text.len()), Vec::new());
    let read = runtime.meter.wait_for(|| host.take(room as u64 + 1).read_until(b'\n', &mut line));
    runtime.meter.check_cancel()?;
    read.map_err(|cause| not_read("stdin", &cause))?;
    runtime.meter.spend(line.len() / 16)?;
    input.text += Source::decode_within("stdin".to_owned(), &line, room)?.text();
    Ok(!line.is_empty())
}
