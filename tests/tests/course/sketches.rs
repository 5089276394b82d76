//! `dessiner-monde`, with which most lessons build their world.

use bambin::{Interpreter, Language, Value, draw};

#[test]
fn a_picture_becomes_the_world() {
    let mut bambin = Interpreter::new();
    let program = r#"(remplir-le-sac 'cle 1)
        (dessiner-monde '((p pomme) (~ eau)) "P . #" "~v.")
        (list limite-x limite-y (position) (direction) (contenu-du-sac)
              (map regarder-dans-le-monde '(0 2 0) '(0 0 1)))"#;
    let facts = bambin.eval::<Value>(program).unwrap().to_string();
    assert_eq!(facts, "(3 2 (1 1) sud (cle) ((pomme) (mur) (eau)))");
    assert_eq!(draw::frame(bambin.world()), "\nX . X \nX v . \n");
}

#[test]
fn a_faulty_picture_says_why_and_changes_nothing() {
    for (arguments, cause) in [
        (r#"'() "> ." ".""#, "2 in the first, 1 in row 2"),
        (r#"'() "> ." ". k""#, "“k”, in row 2"),
        (r#"'() ">" "<""#, "second turtle in row 2"),
        (r#"'() ". .""#, "no turtle"),
        (r#"'() """#, "at least one cell"),
        (r#"'((v voiture)) ">""#, "“v” already means"),
        (r#"'((p pomme) (p poire)) ">""#, "“p” already means"),
        (r#"'((po pomme)) ">""#, "a sign followed by its object"),
        (r#"'() (make-string 10001 #\.)"#, "too big"),
    ] {
        let mut bambin = Interpreter::builder().language(Language::English).build();
        let before = draw::frame(bambin.world());
        let error = bambin.run(format!("(dessiner-monde {arguments})")).unwrap_err();
        assert!(error.message().contains(cause), "{arguments}: {error}");
        assert_eq!(draw::frame(bambin.world()), before);
    }
}
