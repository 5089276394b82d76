//! The host's streams and files, which need not be `Send`.
//!
//! A runtime must be able to change threads with an engine that can. Ours never does, and the
//! wrapper checks that.

use std::io::{self, BufRead, Read, Write};

use send_wrapper::SendWrapper;

use crate::Files;

pub(super) struct ThreadBound<T>(SendWrapper<T>);

impl<T> ThreadBound<T> {
    pub(super) fn new(value: T) -> Self {
        Self(SendWrapper::new(value))
    }
}

impl<T: Write> Write for ThreadBound<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl<T: Read> Read for ThreadBound<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<T: BufRead> BufRead for ThreadBound<T> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.0.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.0.consume(count);
    }
}

impl<T: Files> Files for ThreadBound<T> {
    fn read(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.0.read(path, limit)
    }

    fn read_before_write(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.0.read_before_write(path, limit)
    }

    fn library(&self) -> Option<String> {
        self.0.library()
    }

    fn write(&mut self, path: &str, contents: &[u8]) -> io::Result<()> {
        self.0.write(path, contents)
    }
}
