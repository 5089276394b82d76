//! A program's input and output, which are Steel's current ports.

use std::io::{self, BufRead, Cursor, Read, Write};

use bambin_words::sharing::Shared;
use parking_lot::Mutex;
use steel::{SteelErr, SteelVal};

/// The port that was current when Steel's code last ran. Clones share it.
#[derive(Clone)]
pub(crate) struct Port(Shared<Mutex<SteelVal>>);

impl Port {
    pub(crate) fn new() -> Self {
        Self(Shared::new(Mutex::new(SteelVal::Void)))
    }

    pub(crate) fn set(&self, port: SteelVal) {
        *self.0.lock() = port;
    }
}

/// Steel does not export the type of a port, so no function can take one.
macro_rules! on_port {
    ($port:expr, $method:ident($($argument:expr)?)) => {
        match &*$port.0.lock() {
            SteelVal::PortV(port) => port.$method($($argument)?).map_err(failure),
            _ => Err(io::ErrorKind::NotConnected.into()),
        }
    };
}

fn failure(error: SteelErr) -> io::Error {
    io::Error::other(error.to_string())
}

impl Write for Port {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        on_port!(self, write(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        on_port!(self, flush())
    }
}

/// Takes one line at a time from a port, so that the rest stays there for the application.
pub(crate) struct Lines {
    port: Port,
    line: Cursor<String>,
}

impl Lines {
    pub(crate) fn of(port: Port) -> Self {
        Self { port, line: Cursor::default() }
    }
}

impl Read for Lines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.line.read(buffer)
    }
}

impl BufRead for Lines {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.line.fill_buf()?.is_empty() {
            self.line = Cursor::new(on_port!(self.port, read_line())?.1);
        }
        self.line.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.line.consume(count);
    }
}
