//! The examples of the docs do what their pages say.

use std::path::Path;

use bambin::Interpreter;

const PAGES: [&str; 5] = [
    "README.md",
    "docs/language.md",
    "docs/scenes.md",
    "docs/formats/script.md",
    "docs/fr/premiere-lecon.md",
];

#[test]
fn scheme_blocks_run_in_order_at_a_fresh_prompt() {
    for page in PAGES {
        let text =
            std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(page))
                .unwrap();
        let mut bambin = Interpreter::new();
        bambin.run(r#"(load "bambin-init.scm")"#).unwrap();
        let blocks: Vec<&str> = text.split("```scheme").skip(1).collect();
        assert!(!blocks.is_empty(), "{page} has no example");
        for block in blocks {
            let (mark, program) = block.split("```").next().unwrap().split_once('\n').unwrap();
            let result = bambin.run(program);
            assert_eq!(result.is_err(), mark.trim() == "erreur", "{page}: {program}\n{result:?}");
        }
    }
}
