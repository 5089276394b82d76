pub enum Port {
    Input(Input),
    /// The host's output.
    Screen,
    /// What has been written to a string port.
    Text(String),
    /// The number that the runtime's `Ports` gave to a file being written.
    File(u64),
    ClosedInput,
    ClosedOutput,
}

/// Text to read: a string, a whole file, or the lines that the host has given so far.
#[derive(Default)]
pub struct Input {
    pub text: String,
    /// How many bytes have been read.
    pub at: usize,
    /// Whether the host may have more.
    pub is_live: bool,
}

impl Port {
    pub(crate) fn is_input(&self) -> bool {
        matches!(self, Self::Input(_) | Self::ClosedInput)
    }
}

impl Input {
    pub fn unread(&self) -> &str {
        &self.text[self.at..]
    }
}
