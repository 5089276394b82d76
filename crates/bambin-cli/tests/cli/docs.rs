//! The commands in the docs work as written, and print what their pages show.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

const PAGES: [&str; 5] = [
    "README.md",
    "docs/classroom.md",
    "docs/fr/guide-enseignant.md",
    "docs/command-line.md",
    "docs/formats/README.md",
];

#[test]
fn commands_print_what_their_pages_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for page in PAGES {
        let text = fs::read_to_string(root.join(page)).unwrap();
        let folder = TempDir::new().unwrap();
        std::os::unix::fs::symlink(root.join("worlds"), folder.path().join("worlds")).unwrap();
        let blocks = text.split("```").skip(1).step_by(2);
        let mut blocks = blocks.map(|block| block.split_once('\n').unwrap()).peekable();
        let mut commands = 0;
        while let Some((kind, body)) = blocks.next() {
            if kind == "sh" {
                let lines =
                    body.lines().map(|line| line.replace("cargo run --release --", "bambin"));
                for command in lines.filter(|line| line.starts_with("bambin ")) {
                    let (succeeded, printed) = shell(&folder, &command);
                    assert!(succeeded, "{page}: {command}\n{printed}");
                    commands += 1;
                }
            } else if kind == "console" {
                for entry in format!("\n{body}").split("\n$ ").skip(1) {
                    let (command, shown) = entry.split_once('\n').unwrap_or((entry, ""));
                    let (_, printed) = shell(&folder, command);
                    let json =
                        blocks.next_if(|(kind, _)| *kind == "json" && command.contains("--json"));
                    let agrees = match json {
                        Some((_, shown)) => json_matches(&parse(shown), &parse(&printed)),
                        None => text_matches(&trimmed(shown), &trimmed(&printed)),
                    };
                    assert!(agrees, "{page}: {command}\nprinted:\n{printed}");
                    commands += 1;
                }
            }
        }
        assert!(commands > 0, "{page} has no command");
    }
}

#[test]
fn only_an_ellipsis_hides_a_difference() {
    assert!(text_matches("a…d…", "abcde") && text_matches("a", "a"));
    assert!(!text_matches("a…d", "abcde") && !text_matches("a", "ab") && !text_matches("b…", "ab"));
    let found = parse(r#"{"a": ["xy"], "b": 1}"#);
    assert!(json_matches(&parse(r#"{"a": ["x…"], "…": "…"}"#), &found));
    for wrong in [r#"{"a": ["xy"]}"#, r#"{"a": [], "b": 1}"#, r#"{"b": 2, "…": "…"}"#] {
        assert!(!json_matches(&parse(wrong), &found), "{wrong}");
    }
}

/// Whether the command succeeded, and its output and errors as a terminal would mix them.
fn shell(folder: &TempDir, command: &str) -> (bool, String) {
    let programs = Path::new(env!("CARGO_BIN_EXE_bambin")).parent().unwrap();
    let done = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()))
        .env_remove("BAMBIN_LANG")
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    (done.status.success(), String::from_utf8(done.stdout).unwrap())
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

/// Editors remove the spaces at the ends of a page's lines.
fn trimmed(text: &str) -> String {
    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// `…` stands for any text.
fn text_matches(shown: &str, found: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return shown == found };
    found.strip_prefix(start).is_some_and(|found| {
        (0..=found.len()).filter_map(|at| found.get(at..)).any(|end| text_matches(rest, end))
    })
}

/// The field `…` stands for the fields that are left out.
fn json_matches(shown: &Value, found: &Value) -> bool {
    match (shown, found) {
        (Value::String(shown), Value::String(found)) => text_matches(shown, found),
        (Value::Array(shown), Value::Array(found)) => {
            shown.len() == found.len() && shown.iter().zip(found).all(|(a, b)| json_matches(a, b))
        }
        (Value::Object(shown), Value::Object(found)) => {
            let agrees = |(name, value): (&String, _)| {
                name == "…" || found.get(name).is_some_and(|found| json_matches(value, found))
            };
            (shown.contains_key("…") || shown.len() == found.len()) && shown.iter().all(agrees)
        }
        _ => shown == found,
    }
}
