//! The file of a saved game.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::game::SavedGame;

const LARGEST: u64 = 64 << 20;

/// The earlier save stays whole until the new one is.
pub fn write(path: &Path, game: &SavedGame) -> io::Result<()> {
    let json = serde_json::to_vec(game)?;
    check_size(json.len())?;
    let mut draft = path.as_os_str().to_owned();
    draft.push(".tmp");
    let mut file = File::create(&draft)?;
    file.write_all(&json)?;
    file.sync_all()?;
    fs::rename(&draft, path)
}

pub fn read(path: &Path) -> io::Result<SavedGame> {
    let mut json = Vec::new();
    File::open(path)?.take(LARGEST + 1).read_to_end(&mut json)?;
    check_size(json.len())?;
    serde_json::from_slice(&json)
        .map_err(|cause| io::Error::other(format!("le fichier est abîmé ({cause})")))
}

fn check_size(bytes: usize) -> io::Result<()> {
    if bytes as u64 > LARGEST { Err(io::Error::other("la partie est trop grosse")) } else { Ok(()) }
}
