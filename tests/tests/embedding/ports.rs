//! The host's input, and the files of a folder that it opens to programs.

use std::fs;

use bambin::{Folder, Interpreter, Limits};

fn code(bambin: &mut Interpreter, program: &str) -> String {
    bambin.run(program).expect_err(program).code().to_owned()
}

#[test]
fn a_host_that_changes_nothing_exposes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), "1").unwrap();
    let mut bambin = Interpreter::builder().files(Folder::new(folder.path())).build();
    for program in
        ["(read)", "(read-line)", r#"(open-input-file "a")"#, r#"(open-output-file "b")"#]
    {
        assert_eq!(code(&mut bambin, program), "forbidden");
    }
}

#[test]
fn input_is_read_as_data_characters_and_lines() {
    let mut bambin =
        Interpreter::builder().input("(a\r\n \"é\") b\r\nZoé\r\n12".as_bytes()).build();
    let program = "(write (list (read) (peek-char) (read-char) (read-line) (read-line) (read) (eof-object? (read))))";
    bambin.run(program).unwrap();
    assert_eq!(bambin.take_output(), r#"((a "é") #\space #\space "b" "Zoé" 12 #t)"#);
}

#[test]
fn an_endless_line_of_input_is_refused() {
    let endless = std::io::BufReader::new(std::io::repeat(b'a'));
    assert_eq!(
        code(&mut Interpreter::builder().input(endless).build(), "(read-line)"),
        "size-limit"
    );
}

#[test]
fn file_ports_stay_in_their_folder_and_replace_only_their_own_files() {
    let outer = tempfile::tempdir().unwrap();
    let inner = outer.path().join("inner");
    fs::create_dir(&inner).unwrap();
    fs::write(outer.path().join("secret"), "1").unwrap();
    fs::write(inner.join("mine"), "(1 2)").unwrap();
    let mut bambin = Interpreter::builder().file_ports(Folder::new(&inner)).build();
    let program = r#"
        (with-output-to-file "new" (lambda () (display "first")))
        (call-with-output-file "new" (lambda (port) (write (call-with-input-file "mine" read) port)))
        (define left-open (open-output-file "open")) (display "all" left-open)"#;
    bambin.run(program).unwrap();
    let secret = outer.path().join("secret").display().to_string().replace('\\', "/");
    for name in ["../secret", "../other", &secret] {
        for word in ["open-input-file", "open-output-file"] {
            assert!(bambin.run(format!("({word} \"{name}\")")).is_err(), "{word} {name}");
        }
    }
    assert_eq!(code(&mut bambin, r#"(open-output-file "mine")"#), "file-error");
    let read = |name| fs::read_to_string(inner.join(name)).unwrap();
    assert_eq!([read("new"), read("open"), read("mine")], ["(1 2)", "all", "(1 2)"]);
    assert_eq!(fs::read_dir(outer.path()).unwrap().count(), 2);
}

#[test]
fn files_count_towards_the_limits() {
    let folder = tempfile::tempdir().unwrap();
    let builder = Interpreter::builder().file_ports(Folder::new(folder.path()));
    let mut bambin = builder.limits(Limits::default().output(1_000)).build();
    let flood = r#"(define p (open-output-file "flood")) (tant-que oui (display "abc" p))"#;
    assert_eq!(code(&mut bambin, flood), "output-limit");
    assert!(fs::metadata(folder.path().join("flood")).unwrap().len() <= 1_000);
    let many =
        "(do ((i 0 (+ i 1))) (#f) (close-output-port (open-output-file (number->string i))))";
    assert_eq!(code(&mut bambin, many), "size-limit");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 256);
}
