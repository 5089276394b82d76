//! The files that the teacher has chosen. They come in parts, since JSON copies each several times.

use bambin::Error;
use bambin_classroom::Archive;
use bambin_messages::{MAX_FILE_SIZE, error};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Bytes, in base 64.
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Base64(pub Vec<u8>);

impl Serialize for Base64 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Base64 {
    fn deserialize<D: Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(text)?).map(Self).map_err(de::Error::custom)
    }
}

#[derive(Default)]
pub struct Inbox {
    /// Each path and its bytes, which stop soon after the most that a reader accepts.
    pub files: Vec<(String, Vec<u8>)>,
    size: usize,
}

impl Inbox {
    /// Tells whether more of that file is wanted.
    pub fn receive(&mut self, path: String, part: Base64, is_first: bool) -> Result<bool, Error> {
        self.size += part.0.len();
        if self.size > Archive::LARGEST {
            *self = Self::default();
            return Err(error!("size-limit", "desk-too-large", limit = Archive::LARGEST >> 20));
        }
        let is_archive = Archive::is_named(&path);
        match self.files.last_mut() {
            Some((_, bytes)) if !is_first => bytes.extend(part.0),
            _ => self.files.push((path, part.0)),
        }
        Ok(is_archive || self.files.last().is_some_and(|(_, bytes)| bytes.len() <= MAX_FILE_SIZE))
    }

    /// Its only file and the name of it, if that is an archive.
    pub fn archive(&self) -> Result<Option<(&str, Archive<'_>)>, Error> {
        match &self.files[..] {
            [(name, bytes)] if Archive::is_named(name) && !name.contains('/') => {
                Ok(Some((name, Archive::open(name, bytes)?)))
            }
            _ => Ok(None),
        }
    }
}
