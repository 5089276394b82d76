//! The libraries against SCM with Debian's SLIB, and the dialects' words against Guile.
//!
//! A file of `scm/` or `guile/` is run by both sides, which write the value of each expression.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use bambin::{Files, Interpreter};
use bambin_prelude::Feature;
use bambin_syntax::outline;

const SLIB: &str = "/usr/share/slib/";

/// The features that work only in part, since they start other programs. The docs name them.
const NEEDING_SYSTEM: [&str; 3] = ["directory", "net-clients", "transact"];

struct Installed;

impl Files for Installed {
    fn read(&mut self, path: &str, _limit: usize) -> io::Result<Vec<u8>> {
        std::fs::read(path)
    }

    fn library(&self) -> Option<String> {
        Some(SLIB.to_owned())
    }
}

/// What a program prints, unless it fails.
fn printed_by(command: &[&str], program: &str) -> Result<String, String> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(program.as_bytes()).unwrap();
    let mut run = Command::new(command[0]);
    run.args(&command[1..]).arg(file.path()).stdin(Stdio::null());
    let done = run.output().unwrap_or_else(|_| panic!("`{}` is on the PATH", command[0]));
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if done.status.success() { Ok(text(&done.stdout)) } else { Err(text(&done.stderr)) }
}

fn printed_by_scm(program: &str) -> Result<String, String> {
    printed_by(&["scm", "-f"], program)
}

fn compare_results(folder: &str, command: &[&str]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/differential").join(folder);
    let paths = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    assert!(!paths.is_empty());
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap();
        let written = outline(&text).forms.into_iter().map(|bytes| match &text[bytes] {
            form if ["(def", "(require ", "(use-"].iter().any(|it| form.starts_with(it)) => {
                form.to_owned()
            }
            form => format!("(write {form}) (newline)"),
        });
        let program = written.collect::<Vec<_>>().join("\n");
        let mut bambin = Interpreter::builder().files(Installed).build();
        bambin.run(&program).unwrap_or_else(|error| panic!("{path:?}: {}", error.draw(false)));
        assert_eq!(bambin.take_warnings(), [], "{path:?}");
        // SCM writes the line ends of a string as they are.
        let [ours, theirs] = [bambin.take_output(), printed_by(command, &program).unwrap()]
            .map(|output| output.replace("\\n", "\n"));
        ours.lines().zip(theirs.lines()).for_each(|(a, b)| assert_eq!(a, b, "{path:?}"));
        assert_eq!(ours.lines().count(), theirs.lines().count(), "{path:?}");
    }
}

#[test]
#[ignore = "needs SCM and SLIB"]
fn features_give_what_scm_gives() {
    compare_results("scm", &["scm", "-f"]);
}

#[test]
#[ignore = "needs Guile"]
fn dialects_give_what_guile_gives() {
    compare_results("guile", &["guile", "--no-auto-compile", "-s"]);
}

/// SLIB's own part of SCM's catalogue.
const CATALOGUE: &str = "(require 'manifest)
    (define catalogue (cdr (memq (assq 'null *catalog*) *catalog*)))";

fn catalogue() -> Vec<String> {
    let list = "(for-each (lambda (entry) (write (car entry)) (newline)) catalogue)";
    let names = printed_by_scm(&format!("{CATALOGUE} {list}")).unwrap();
    names
        .lines()
        .filter(|name| !["new-catalog", "*slib-version*"].contains(name))
        .map(Into::into)
        .collect()
}

#[test]
#[ignore = "needs SCM and SLIB"]
fn a_built_in_feature_has_every_name_that_slib_exports() {
    let mut features = catalogue();
    features.retain(|name| Feature::named(name).is_some());
    let list = format!(
        "(for-each (lambda (feature) (write (feature->exports feature catalogue)) (newline)) '({}))",
        features.join(" ")
    );
    let exports = printed_by_scm(&format!("{CATALOGUE} {list}")).unwrap();
    assert_eq!(exports.lines().count(), features.len());
    let (mut missing, mut checked) = (Vec::new(), 0);
    for (feature, names) in features.iter().zip(exports.lines()) {
        let mut bambin = Interpreter::new();
        bambin.run(format!("(require '{feature})")).unwrap();
        for name in names.trim_matches(['(', ')']).split_whitespace() {
            checked += 1;
            if !bambin.eval::<bool>(format!("(defined? {name})")).unwrap() {
                missing.push(format!("{feature}: {name}"));
            }
        }
    }
    assert_eq!(missing, [""; 0]);
    assert!(checked > 400, "only {checked} names");
}

#[test]
#[ignore = "needs SCM and SLIB"]
fn every_feature_of_slib_loads() {
    let features = catalogue();
    let faults_in = |features: &[String]| {
        let faults = features.iter().filter_map(|feature| {
            let program = format!("(require '{feature})");
            let mut bambin = Interpreter::builder().files(Installed).build();
            let fault = bambin.run(&program).err().or(bambin.take_warnings().pop())?;
            printed_by_scm(&program).ok().map(|_| (feature.clone(), fault.message()))
        });
        faults.collect::<Vec<_>>()
    };
    let (one, other) = features.split_at(features.len() / 2);
    let mut faults = std::thread::scope(|scope| {
        let half = scope.spawn(|| faults_in(one));
        [faults_in(other), half.join().unwrap()].concat()
    });
    faults.sort();
    assert!(faults.iter().map(|(feature, _)| feature).eq(NEEDING_SYSTEM), "{faults:#?}");
    assert!(features.len() > 170, "{features:?}");
}

#[test]
#[ignore = "needs SLIB"]
fn slibs_code_reads_its_own_tables() {
    let mut bambin = Interpreter::builder().files(Installed).build();
    let colour = r#"(require 'color-names) (require 'saturate) (color->string (saturate "red"))"#;
    assert!(bambin.eval::<String>(colour).unwrap().starts_with("CIEXYZ:"));
}
