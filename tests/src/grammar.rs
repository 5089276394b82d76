//! Seeded programs, made by filling the holes of a template.

use bambin::Random;

/// A hole such as `{A}`, and its choices. The first `usize` of them lead to no longer text, and so
/// end a branch.
pub type Rule = (&'static str, usize, &'static [&'static str]);

/// Replaces each hole by one of its choices, whose own holes are filled down to `depth`.
pub fn expand(rules: &[Rule], template: &str, depth: u32, random: &mut Random) -> String {
    let Some(start) = template.find('{') else { return template.to_owned() };
    let rule = rules.iter().find(|(hole, ..)| template[start..].starts_with(hole));
    let (hole, ending, choices) = rule.expect("each hole has a rule");
    let count = if depth == 0 { *ending } else { choices.len() };
    let choice = choices[random.below(count as u64) as usize];
    let choice = expand(rules, choice, depth.saturating_sub(1), random);
    let rest = expand(rules, &template[start + hole.len()..], depth, random);
    [&template[..start], &choice, &rest].concat()
}
