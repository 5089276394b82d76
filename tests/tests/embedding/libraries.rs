//! The libraries stay within the limits, the words and the files that the host gives.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use bambin::{Builder, Files, Interpreter, Limits, World};
use bambin_prelude::{Feature, Reach};

use crate::ending;

/// A library of three features, with a catalogue in the shape of SLIB's.
struct Library;

impl Files for Library {
    fn read(&mut self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        let files = [
            (
                "lib/mklibcat.scm",
                r#"(write '((null source "null") (seven source "s") (sept seven) (bad macro "b")))"#,
            ),
            (
                "lib/s.scm",
                r#"(require 'sept) (display 0) (define (sevens) (call-with-input-file "lib/table" read))"#,
            ),
            ("lib/b.scm", "(car 1)"),
            ("lib/table", "7"),
            ("lib/../secret", "1"),
            ("secret", "(define found 1)"),
        ];
        BTreeMap::from(files.map(|(name, text)| (name.to_owned(), text))).read(path, limit)
    }

    fn library(&self) -> Option<String> {
        Some("lib".to_owned())
    }
}

fn code(builder: Builder, program: &str) -> &'static str {
    builder.build().run(program).map_or_else(|error| error.code(), |_| "ok")
}

#[test]
fn a_feature_loads_once_from_the_hosts_library() {
    let mut bambin = Interpreter::builder().files(Library).build();
    assert_eq!(bambin.eval::<i64>("(require 'sept) (require 'seven) (sevens)"), Ok(7));
    assert_eq!((bambin.take_output().as_str(), bambin.take_warnings()), ("0", vec![]));
    assert!(!bambin.defined_names().contains(&"sevens".to_owned()));
    for _ in 0..2 {
        assert_eq!(bambin.run("(require 'bad)").unwrap_err().code(), "wrong-type");
    }
    assert_eq!(bambin.run(r#"(open-input-file "lib/../secret")"#).unwrap_err().code(), "forbidden");
    bambin.reset(World::default(), 0);
    assert_eq!(bambin.eval::<bool>("(or (provided? 'seven) (defined? t))"), Ok(false));
}

#[test]
fn a_program_that_may_not_load_reaches_no_file() {
    let pupil = || Interpreter::builder().files(Library).allow(|word| word.is_for_pupils());
    let programs = [
        (r#"(slib:load "secret")"#, "forbidden"),
        (r#"(slib:eval-load "secret" display)"#, "forbidden"),
        (r#"(include "secret")"#, "forbidden"),
        (r#"(load-relative "secret")"#, "unknown-word"),
        ("#lang racket\n(require \"secret\")", "forbidden"),
        (r#"(open-input-file "lib/table")"#, "forbidden"),
        ("(import (secret)) found", "unknown-word"),
        ("(require 'seven) (sevens)", "unknown-word"),
        (r#"(assert (not (file-exists? "secret")))"#, "ok"),
    ];
    for (program, expected) in programs {
        assert_eq!(code(pupil(), program), expected, "{program}");
        assert_ne!(code(Interpreter::builder().files(Library), program), expected, "{program}");
    }
}

#[test]
fn a_library_does_not_give_back_a_forbidden_word() {
    let programs = [
        ("eval", "(slib:eval 1)", "forbidden"),
        ("lambda", "(λ () 1)", "forbidden"),
        ("sort", "(require 'sort) (sort '(1) <)", "forbidden"),
        ("sort", "(list-sort < '(1))", "forbidden"),
        ("require", "(vector-map - '#(1))", "unknown-word"),
        ("lambda", "(vector-map - '#(1))", "ok"),
    ];
    for (word, program, expected) in programs {
        let builder = Interpreter::builder().allow(move |it| it.name() != word);
        assert_eq!(code(builder, program), expected, "{program}");
    }
}

#[test]
fn a_library_word_stops_at_a_limit() {
    let limits = Limits::default().time(Some(Duration::from_millis(20))).memory(8 << 20);
    let programs = [
        ("(make-array 0 100000 100000)", "memory-limit"),
        (r#"(require 'printf) (printf "%999999999d" 1)"#, "memory-limit"),
        (r#"(require 'format) (format #f "~999999999{~}" "" '(1))"#, "time-limit"),
        ("(require 'srfi-1) (find-tail even? (circular-list 1))", "time-limit"),
        ("(guard (e (#t 1)) (let loop () (loop)))", "time-limit"),
        ("(toujours (require 'srfi-1) (require 'sort))", "time-limit"),
    ];
    for (program, expected) in programs {
        assert_eq!(ending(limits, program), expected, "{program}");
    }
    let deep = "(require 'racket) (flatten (iota 1000))";
    assert_eq!(ending(Limits::default().depth(100), deep), "depth-limit");
}

#[test]
fn no_library_word_breaks_on_odd_values() {
    let values = r#"(define ring (let ((ring (list 1 2))) (set-cdr! (cdr ring) ring) ring))
        (define huge (expt 10 30)) (define text "a~%d") (define (any-call . all) 1)"#;
    let shapes = ["", "ring", "text -1", "any-call ring", "huge huge text"];
    let limits = Limits::default().time(Some(Duration::from_millis(1))).memory(8 << 20);
    let (mut calls, mut broken) = (0, Vec::new());
    for feature in Feature::all() {
        let mut bambin = Interpreter::new();
        let name = feature.names().next().filter(|_| feature.reach() == Reach::Required);
        bambin.run(format!("{values} (require '{})", name.unwrap_or("r5rs"))).unwrap();
        bambin.set_limits(limits);
        for word in feature.definitions().filter(|it| it.is_public()) {
            for call in shapes.map(|operands| format!("({} {operands})", word.name())) {
                let Err(error) = bambin.run(&call) else { continue };
                if ["internal", "unknown-word"].contains(&error.code()) {
                    broken.push(format!("{call}: {}", error.message()));
                }
                calls += 1;
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
    assert!(calls > 2_000, "only {calls} calls were refused");
}
