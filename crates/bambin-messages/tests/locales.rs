//! Every language says everything: the libraries', the program's and the page's messages.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use bambin_messages::Language;
use fluent_syntax::ast::Entry;

fn locales() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")
}

/// Each file below `folder`, and each key and attribute of a Fluent file.
fn contents(folder: &Path, prefix: &str, found: &mut BTreeSet<String>) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        if path.is_dir() {
            contents(&path, &format!("{name}/"), found);
        } else if name.ends_with(".ftl") {
            let text = fs::read_to_string(&path).unwrap();
            let resource = fluent_syntax::parser::parse(text.as_str())
                .unwrap_or_else(|(_, faults)| panic!("{}: {faults:?}", path.display()));
            for entry in resource.body {
                let Entry::Message(message) = entry else { continue };
                let key = format!("{name}: {}", message.id.name);
                found.extend(message.attributes.iter().map(|it| format!("{key}.{}", it.id.name)));
                found.insert(key);
            }
        }
        found.insert(name);
    }
}

#[test]
fn each_folder_is_a_language() {
    let folders = fs::read_dir(locales()).unwrap();
    let folders: BTreeSet<String> =
        folders.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(folders, Language::ALL.iter().map(|language| language.tag().to_owned()).collect());
}

#[test]
fn every_language_has_the_same_messages() {
    let of = |language: Language| {
        let mut found = BTreeSet::new();
        contents(&locales().join(language.tag()), "", &mut found);
        found
    };
    let french = of(Language::French);
    assert!(french.contains("running.ftl: unknown-word.help"));
    for language in Language::ALL {
        let other = of(*language);
        let unmatched: Vec<_> = french.symmetric_difference(&other).collect();
        assert!(unmatched.is_empty(), "{language:?} differs from French: {unmatched:#?}");
    }
}
