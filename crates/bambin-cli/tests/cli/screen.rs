//! The program on a pseudo-terminal, and what that terminal shows.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::ptr::null_mut;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use crate::call::Call;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Screen {
    child: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    pub terminal: vt100::Parser,
}

impl Screen {
    pub fn open(call: &Call, arguments: &str, columns: u16, rows: u16) -> Self {
        let mut size = libc::winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        let (mut ours, mut theirs) = (0, 0);
        let mut command = call.command(arguments);
        // SAFETY: the descriptors are new, and both calls may be made between fork and exec.
        let (keyboard, device) = unsafe {
            assert_eq!(
                libc::openpty(&mut ours, &mut theirs, null_mut(), null_mut(), &raw mut size),
                0
            );
            command.pre_exec(|| {
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
            (File::from_raw_fd(ours), File::from_raw_fd(theirs))
        };
        let copy = || device.try_clone().unwrap();
        let child = command.stdin(copy()).stdout(copy()).stderr(copy()).spawn().unwrap();
        let (mut reader, (sender, output)) = (keyboard.try_clone().unwrap(), channel());
        std::thread::spawn(move || {
            let mut block = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut block) {
                sender.send(block[..count].to_vec()).ok();
            }
        });
        Self { child, keyboard, output, terminal: vt100::Parser::new(rows, columns, 0) }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Without spaces at the ends of its lines.
    pub fn text(&self) -> String {
        let rows: Vec<_> = self.terminal.screen().rows(0, u16::MAX).collect();
        rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n").trim_end().to_owned()
    }

    /// Waits until the screen ends so.
    #[track_caller]
    pub fn shows(&mut self, ending: &str) -> &mut Self {
        self.waits_for(ending, |text| text.ends_with(ending))
    }

    #[track_caller]
    pub fn waits_for(&mut self, wanted: &str, is_there: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_there(&self.text()) {
            let left = deadline.checked_duration_since(Instant::now());
            match left.and_then(|left| self.output.recv_timeout(left).ok()) {
                Some(bytes) => self.terminal.process(&bytes),
                None => panic!("wanted:\n{wanted}\n\ngot:\n{}", self.text()),
            }
        }
        self
    }

    pub fn status(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
