//! The commands that the docs give for the shipped examples work as written.

use std::fs;
use std::path::Path;
use std::process::Command;

const PAGES: [&str; 3] = ["README.md", "docs/command-line.md", "docs/formats/README.md"];

#[test]
fn commands_on_the_examples_succeed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let scratch = tempfile::tempdir().unwrap();
    for page in PAGES {
        let text = fs::read_to_string(root.join(page)).unwrap();
        let commands: Vec<&str> = text
            .lines()
            .filter_map(|line| {
                line.strip_prefix("bambin ").or(line.strip_prefix("cargo run --release -- "))
            })
            .collect();
        assert!(!commands.is_empty(), "{page} has no command");
        for command in commands {
            let arguments = command.split(' ').map(|word| {
                if word.starts_with("worlds/") { root.join(word) } else { word.into() }
            });
            let mut bambin = Command::new(env!("CARGO_BIN_EXE_bambin"));
            let done = bambin.args(arguments).current_dir(&scratch).output().unwrap();
            assert!(
                done.status.success(),
                "{page}: {command}\n{}",
                String::from_utf8_lossy(&done.stderr)
            );
        }
    }
}
