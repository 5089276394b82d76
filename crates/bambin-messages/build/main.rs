//! Reads the Fluent files, and writes the tables that check and find messages.
//!
//! `signatures.rs` lists each key with its file and its arguments. `shown.rs` lists the code that
//! helps show. `<tag>.rs` embeds the files of one language.

mod variables;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// For each key, the number of its file and the arguments that any language uses.
type Signatures = BTreeMap<String, (usize, BTreeSet<String>)>;

/// The other languages have the same files as this one.
const REFERENCE: &str = "fr";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let locales = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let files = fluent_files(&locales.join(REFERENCE))?;
    let mut signatures = Signatures::new();
    for tag in names_in(&locales)?.into_iter().filter(|name| locales.join(name).is_dir()) {
        let mut embedded = Vec::new();
        for (number, file) in files.iter().enumerate() {
            let path = locales.join(&tag).join(file);
            if path.exists() {
                add_signatures(&mut signatures, number, &fs::read_to_string(&path)?)
                    .map_err(|cause| format!("locales/{tag}/{file}: {cause}"))?;
                embedded.push(format!("include_str!({path:?})"));
            } else {
                embedded.push("\"\"".to_owned());
            }
        }
        fs::write(out.join(format!("{tag}.rs")), format!("[{}]", embedded.join(",\n")))?;
    }
    let mut shown = String::new();
    for file in &files {
        shown += &variables::shown_code(&fs::read_to_string(locales.join(REFERENCE).join(file))?);
    }
    fs::write(out.join("shown.rs"), format!("&[\n{shown}]"))?;
    Ok(fs::write(out.join("signatures.rs"), table(&signatures, files.len()))?)
}

fn names_in(folder: &Path) -> std::io::Result<BTreeSet<String>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
}

/// The paths, from a language's folder, of the files that this build needs.
fn fluent_files(language: &Path) -> std::io::Result<Vec<String>> {
    let mut files = Vec::from_iter(names_in(language)?);
    for (feature, folder) in [("COMMAND_LINE", "cli"), ("TEACHER", "teacher")] {
        if env::var_os(format!("CARGO_FEATURE_{feature}")).is_some() {
            let names = names_in(&language.join(folder))?;
            files.extend(names.iter().map(|name| format!("{folder}/{name}")));
        }
    }
    files.retain(|name| name.ends_with(".ftl"));
    Ok(files)
}

fn add_signatures(signatures: &mut Signatures, file: usize, text: &str) -> Result<(), String> {
    for (key, variables) in variables::by_message(text)? {
        let (home, arguments) = signatures.entry(key.clone()).or_insert((file, BTreeSet::new()));
        if *home != file {
            return Err(format!("another file has the key {key}"));
        }
        arguments.extend(variables);
    }
    Ok(())
}

fn table(signatures: &Signatures, file_count: usize) -> String {
    let row = |(key, (file, arguments)): (&String, &(usize, BTreeSet<String>))| {
        let arguments = Vec::from_iter(arguments);
        format!("Signature {{ key: {key:?}, file: {file}, arguments: &{arguments:?} }},\n")
    };
    let rows: String = signatures.iter().map(row).collect();
    format!(
        "pub(crate) const FILE_COUNT: usize = {file_count};\n\
         const SIGNATURES: &[Signature] = &[\n{rows}];\n"
    )
}
