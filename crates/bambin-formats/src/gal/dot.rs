//! Automata as a Graphviz picture.

use bambin_core::gal::{Automaton, StateName};
use rustc_hash::FxHashMap;

use super::text::label;

/// One graph with a box for each automaton. An arrow's number is the order in which it is tried.
pub fn write_dot(automata: &[Automaton]) -> String {
    let mut dot = String::from("digraph automates {\n  rankdir=LR;\n");
    dot += "  node [shape=box, style=rounded, fontname=Helvetica];\n";
    dot += "  edge [fontname=Helvetica, fontsize=10];\n";
    for (number, automaton) in automata.iter().enumerate() {
        dot += &cluster(number, automaton);
    }
    dot + "}\n"
}

fn cluster(number: usize, automaton: &Automaton) -> String {
    let mut nodes = format!("  subgraph cluster_{number} {{\n");
    nodes += &format!("    label={};\n    fontname=Helvetica;\n", quoted(automaton.name()));
    nodes += &format!("    start_{number} [shape=point];\n");
    let mut ids: FxHashMap<StateName, String> = FxHashMap::default();
    let mut id = |state: &StateName| {
        let fresh = format!("state_{number}_{}", ids.len());
        let entry = ids.entry(state.clone()).or_insert_with(|| {
            let look = match state {
                StateName::Named(name) => format!("label={}", quoted(name)),
                StateName::Any => "label=\"_\", style=\"rounded,dashed\"".to_owned(),
                StateName::End => "label=\"\", shape=doublecircle, width=0.2".to_owned(),
            };
            nodes += &format!("    {fresh} [{look}];\n");
            fresh
        });
        entry.clone()
    };
    let initial = id(&StateName::Named(automaton.initial().to_owned()));
    let mut edges = format!("    start_{number} -> {initial};\n");
    let mut ranks: FxHashMap<&StateName, usize> = FxHashMap::default();
    for block in automaton.blocks() {
        let (from, rank) = (id(&block.state), ranks.entry(&block.state).or_default());
        for transition in &block.transitions {
            *rank += 1;
            let text = quoted(&format!("{rank}. {}", label(transition)));
            edges += &format!("    {from} -> {} [label={text}];\n", id(&transition.target));
        }
    }
    nodes + &edges + "  }\n"
}

/// Graphviz reads HTML entities in labels, so `&` is escaped as well.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
}
