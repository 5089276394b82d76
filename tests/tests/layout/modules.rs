//! Inside a crate, top-level modules import one another one way.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// For each top-level module, the names at the root of the crate that it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn tokens(path: &Path) -> TokenStream {
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

/// The first name of each path in `a` or in `{a::b, c}`.
fn first_names(tree: &TokenTree) -> Vec<String> {
    let TokenTree::Group(group) = tree else { return vec![tree.to_string()] };
    let inside: Vec<TokenTree> = group.stream().into_iter().collect();
    let paths = inside.split(|token| token.to_string() == ",");
    paths.filter_map(<[_]>::first).map(ToString::to_string).collect()
}

/// `depth` is how many `super` lead from these tokens to the root.
fn add_root_names(stream: TokenStream, depth: usize, names: &mut BTreeSet<String>) {
    let trees: Vec<TokenTree> = stream.into_iter().collect();
    let is = |at: usize, text: &str| {
        trees
            .get(at)
            .is_some_and(|tree| !matches!(tree, TokenTree::Group(_)) && tree.to_string() == text)
    };
    for (at, tree) in trees.iter().enumerate() {
        let steps = if is(at, "crate") { 1 } else { depth };
        let climbs = |step: usize| is(at + 3 * step, "super") || is(at, "crate");
        if let TokenTree::Group(group) = tree {
            let is_module = group.delimiter() == Delimiter::Brace && at > 1 && is(at - 2, "mod");
            add_root_names(group.stream(), depth + usize::from(is_module), names);
        } else if (0..steps).all(|step| climbs(step) && is(at + 3 * step + 1, ":")) {
            names.extend(first_names(&trees[at + 3 * steps]));
        }
    }
}

fn add_module(path: &Path, depth: usize, names: &mut BTreeSet<String>) {
    if path.is_dir() {
        path.read_dir()
            .unwrap()
            .for_each(|entry| add_module(&entry.unwrap().path(), depth + 1, names));
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        add_root_names(tokens(path), depth, names);
    }
}

/// A name that the root re-exports stands for the module that it comes from.
fn imports(root: &Path) -> Imports {
    let text = tokens(root).to_string();
    let uses =
        text.split(';').filter_map(|item| Some(item.split_once(" use ")?.1.replace("self ::", "")));
    let mut homes = BTreeMap::new();
    for path in uses {
        let mut words = path.split([' ', ':', ',', '{', '}']).filter(|word| !word.is_empty());
        let module = words.next().unwrap().to_owned();
        homes.extend(
            words
                .filter(|word| word.starts_with(char::is_uppercase))
                .map(|name| (name.to_owned(), module.clone())),
        );
    }
    let mut imports = Imports::new();
    for path in root.parent().unwrap().read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path != root && path.extension().is_none_or(|extension| extension == "rs") {
            let (module, mut names) =
                (path.file_stem().unwrap().to_str().unwrap(), BTreeSet::new());
            add_module(&path, 1, &mut names);
            let used = names.iter().map(|name| homes.get(name).unwrap_or(name));
            imports
                .entry(module.to_owned())
                .or_default()
                .extend(used.filter(|used| *used != module).cloned());
        }
    }
    imports
}

/// What is left once the modules that lie on no cycle are taken away.
fn cycles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.values_mut().for_each(|used| used.retain(|name| before.contains_key(name)));
        imports.retain(|module, used| {
            !used.is_empty() && before.values().any(|other| other.contains(module))
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn no_top_level_module_imports_one_that_imports_it() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    for root in [
        "bambin/src/lib.rs",
        "bambin-words/src/lib.rs",
        "bambin-assist/src/lib.rs",
        "bambin-classroom/src/lib.rs",
        "bambin-cli/src/main.rs",
        "bambin-steel/src/lib.rs",
        "bambin-web/src/lib.rs",
    ] {
        assert_eq!(cycles(imports(&crates.join(root))), Imports::new(), "{root}");
    }
}

#[test]
fn a_cycle_is_found_through_a_re_export_and_through_super() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("a")).unwrap();
    for (name, text) in [
        ("lib.rs", "mod a; mod b; mod c; pub use a::{One, Two};"),
        ("a/inner.rs", "fn f() { vec![super::super::b::g()]; }"),
        ("b.rs", "use crate::{c::h, Two};"),
        ("c.rs", "mod tests { use super::a; }"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let found = cycles(imports(&folder.path().join("lib.rs")));
    assert_eq!(Vec::from_iter(found.keys()), ["a", "b"]);
}
