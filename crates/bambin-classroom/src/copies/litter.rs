//! What systems and editors leave behind.

/// In lower case. Whatever is in a folder of these is litter too.
const NAMES: [&str; 7] =
    ["__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git", ".vscode", ".idea"];

/// Whether nobody meant to hand in the file or the folder at that path. A folder's ends in `/`.
///
/// `contents` is asked for the bytes when the name leaves a doubt.
pub fn is_litter(path: &str, contents: impl FnOnce() -> Option<Vec<u8>>) -> bool {
    let path = path.to_lowercase();
    let name = path.rsplit('/').next().unwrap_or_default();
    let is_backup = name.ends_with('~')
        || name.ends_with(".swp")
        || (name.starts_with('#') && name.ends_with('#'));
    // macOS's resource forks and editors' locks end in `.scm` too. A pupil's file so named has code.
    let is_shadow = ["._", ".#", "~$"].iter().any(|start| name.starts_with(start));
    path.split('/').any(|part| NAMES.contains(&part))
        || is_backup
        || (is_shadow && !contents().is_some_and(has_code))
}

fn has_code(bytes: Vec<u8>) -> bool {
    bambin::Source::decode("", &bytes).is_ok_and(|source| source.text().contains('('))
}
