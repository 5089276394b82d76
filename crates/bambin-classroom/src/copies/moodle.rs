//! The names that Moodle gives when it exports an assignment's submissions.
//!
//! Each starts with `NAME_ID_assignsubmission_PLUGIN`. In the flat export, `_` and the file's own
//! name follow. As a folder, it ends in `_` or, in later versions, in nothing. Moodle turns the
//! underscores of a name into spaces. The default team has no id.

const MARK: &str = "_assignsubmission_";

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Submission<'a> {
    /// The path of the folder that holds the submission, with its last `/`.
    pub(super) folder: &'a str,
    pub(super) name: &'a str,
    /// It tells two pupils of one name apart.
    pub(super) id: &'a str,
    /// The path that the pupil gave the file.
    pub(super) file: &'a str,
}

pub(super) fn submission(path: &str) -> Option<Submission<'_>> {
    let (before, after) = path.split_once(MARK)?;
    let (folder, owner) = before.split_at(before.rfind('/').map_or(0, |slash| slash + 1));
    let owner = owner.trim_end_matches('_');
    let is_id = |(_, id): &(&str, &str)| id.bytes().all(|digit| digit.is_ascii_digit());
    let (name, id) = owner.rsplit_once('_').filter(is_id).unwrap_or((owner, ""));
    let (_plugin, file) = after.split_once(['_', '/'])?;
    let file = file.trim_start_matches('/');
    (!name.trim().is_empty()).then_some(Submission { folder, name, id, file })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_export_gives_the_name_and_the_file() {
        for (path, id, file) in [
            ("Léa Roy_12_assignsubmission_file_/a_b.scm", "12", "a_b.scm"),
            ("Léa Roy_12_assignsubmission_file/lundi/a_b.scm", "12", "lundi/a_b.scm"),
            ("Léa Roy_12_assignsubmission_file_a_b.scm", "12", "a_b.scm"),
            ("6B.zip/Léa Roy_12__assignsubmission_onlinetext_/a.html", "12", "a.html"),
            ("Léa Roy_assignsubmission_file/a.scm", "", "a.scm"),
        ] {
            let folder = &path[..path.find("Léa").unwrap()];
            assert_eq!(submission(path), Some(Submission { folder, name: "Léa Roy", id, file }));
        }
        assert_eq!(submission("Léa_12/a.scm"), None);
    }
}
