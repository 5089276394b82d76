use proptest::prelude::*;

use crate::{Kind, Node, Piece, Tree, highlights, outline, pieces};

/// Each node as its kind's initial, with its children in square brackets.
fn shape(node: Node<'_>) -> String {
    let inside: String = node.children().map(shape).collect();
    let initial = &format!("{:?}", node.kind())[..1];
    if inside.is_empty() { initial.to_owned() } else { format!("{initial}[{inside}]") }
}

#[test]
fn faulty_texts_have_trees() {
    for (text, expected) in [
        ("(a \"b\" ; c\n #(d))", "L[L[NTCV[N]]]"),
        ("'#;a b c", "L[Q[C[N]N]N]"),
        ("#;#;a b c", "L[C[C[N]N]N]"),
        ("(a ') b)", "L[L[NQ]NS]"),
        ("(a (b \"c)", "L[L[NL[NT]]]"),
    ] {
        assert_eq!(shape(Tree::new(text).root()), expected, "{text}");
    }
}

#[test]
fn comments_are_children_but_not_items() {
    let tree = Tree::new("(A #;(b) ; c\n ,@ d)");
    let list = tree.root().item(0).unwrap();
    assert_eq!(Vec::from_iter(list.items().map(Node::text)), ["A", ",@ d"]);
    assert_eq!(Vec::from_iter(list.descendants().filter_map(Node::name)), ["a", "d"]);
    let prefixed = list.children().filter_map(Node::prefixed).map(|(sign, it)| (sign, it.text()));
    assert_eq!(Vec::from_iter(prefixed), [("#;", "(b)"), (",@", "d")]);
}

#[test]
fn an_outline_tells_what_more_text_could_finish() {
    let found = outline("a ') (b '(\"c)");
    assert_eq!((found.forms, found.unfinished), (vec![0..1, 2..4], Some(5)));
    assert_eq!((found.depth, found.is_in_text), (2, true));
    assert_eq!([r#"(a "b\""#, r#"(a "b""#].map(|text| outline(text).is_in_text), [true, false]);
}

#[test]
fn deep_nesting_needs_no_stack() {
    let text = "('".repeat(200_000);
    assert_eq!(Tree::new(&text).root().descendants().count(), text.len());
    assert_eq!(outline(&text).depth, text.len() / 2);
}

proptest! {
    #[test]
    fn nothing_of_a_text_is_lost(text in r#"([()\[\]'`, \n";a1é{«]|#[;(|\\]|\|#){0,24}"#) {
        let tokens = Vec::from_iter(pieces(&text));
        let marks = highlights(&text);
        prop_assert!(marks.iter().map(|it| (it.piece, it.bytes.clone())).eq(tokens.clone()));

        let tree = Tree::new(&text);
        let (mut pending, mut starts) = (Vec::from_iter(tree.root().children()), Vec::new());
        while let Some(node) = pending.pop() {
            prop_assert!(node.bytes().end <= node.parent().bytes().end);
            let mark = marks.iter().find(|it| it.bytes.start == node.start()).unwrap();
            if let (Kind::List | Kind::Vector, Some(closer)) = (node.kind(), mark.partner) {
                prop_assert_eq!(marks[closer].piece, Piece::Close);
                prop_assert_eq!(marks[closer].bytes.end, node.bytes().end);
                starts.push(marks[closer].bytes.start);
            }
            starts.push(node.start());
            pending.extend(node.children());
        }
        starts.sort();
        prop_assert!(tokens.iter().map(|(_, bytes)| bytes.start).eq(starts));
    }
}
