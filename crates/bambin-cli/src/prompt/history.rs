//! Past entries, kept from one day to the next. The prompt works as well where they cannot be.

use std::path::PathBuf;
use std::{env, fs};

use super::editor::Editor;

pub(super) struct History(Option<PathBuf>);

impl History {
    pub(super) fn load(editor: &mut Editor) -> Self {
        let file = location().filter(|file| file.is_file() || !file.exists());
        if let Some(file) = &file {
            file.parent().map(fs::create_dir_all);
            editor.load_history(file).ok();
        }
        Self(file)
    }

    /// It is saved at once, so that closing the window loses nothing.
    pub(super) fn remember(&self, editor: &mut Editor, entry: &str) {
        let is_new = editor.add_history_entry(entry.trim_end()).unwrap_or(false);
        if let Some(file) = self.0.as_ref().filter(|_| is_new) {
            editor.append_history(file).ok();
        }
    }
}

fn location() -> Option<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    if env::var_os("BAMBIN_HISTORY").is_some() {
        return variable("BAMBIN_HISTORY");
    }
    let folder = variable(if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_STATE_HOME" });
    Some(folder.or_else(|| Some(env::home_dir()?.join(".local/state")))?.join("bambin/history"))
}
