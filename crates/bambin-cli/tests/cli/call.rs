//! One call of the program, in a folder of its own.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A board of 3 by 1, as a script.
pub const CORRIDOR: &str = "(set! limite-x 3) (set! limite-y 1) (creer-monde)";

pub struct Call {
    folder: TempDir,
    variables: Vec<(&'static str, &'static str)>,
    input: Vec<u8>,
}

pub fn bambin() -> Call {
    Call { folder: TempDir::new().unwrap(), variables: Vec::new(), input: Vec::new() }
}

/// A call with that text in `p.scm`.
pub fn program(text: &str) -> Call {
    bambin().file("p.scm", text)
}

impl Call {
    pub fn file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn variable(mut self, name: &'static str, value: &'static str) -> Self {
        self.variables.push((name, value));
        self
    }

    pub fn input(self, input: impl Into<Vec<u8>>) -> Self {
        Self { input: input.into(), ..self }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The arguments are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bambin"));
        command.args(arguments.split_whitespace()).current_dir(self.folder.path());
        for name in ["BAMBIN_LANG", "BAMBIN_INK", "NO_COLOR", "SCHEME_LIBRARY_PATH"] {
            command.env_remove(name);
        }
        command.env("BAMBIN_HISTORY", self.path("history")).env("TERM", "xterm");
        command.envs(self.variables.iter().copied());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Done {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut pipe, input) = (child.stdin.take().unwrap(), self.input.clone());
        std::thread::spawn(move || pipe.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Done { status: output.status.code(), out, err }
    }
}

#[derive(Debug)]
pub struct Done {
    status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Done {
    #[track_caller]
    pub fn status(self, wanted: i32) -> Self {
        assert_eq!(self.status, Some(wanted), "{}{}", self.out, self.err);
        self
    }

    /// It succeeded, printed exactly this, and said nothing else.
    #[track_caller]
    pub fn prints(self, wanted: &str) {
        let done = self.status(0);
        assert_eq!((done.out.as_str(), done.err.as_str()), (wanted, ""));
    }

    /// It printed nothing, and said exactly these lines, each indented by two spaces.
    #[track_caller]
    pub fn refuses(self, lines: &[&str]) {
        let wanted: String = lines.iter().flat_map(|line| ["  ", line, "\n"]).collect();
        let done = self.status(2);
        assert_eq!((done.out.as_str(), done.err), ("", wanted));
    }

    /// Standard output is one object, and standard error is empty.
    #[track_caller]
    pub fn json(self) -> Value {
        assert_eq!(self.err, "");
        serde_json::from_str(&self.out).unwrap()
    }
}
