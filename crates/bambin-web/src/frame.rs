use bambin::internal::{Layers, printable};
use bambin::{Count, Language, Object, Pile, Span, World, draw};
use serde_json::{Value, json};

use crate::text::range;

/// The most kinds of object that are shown in the bag.
const MOST_KINDS: usize = 12;

/// Only so many bytes at the end of the output are shown.
const MOST_OUTPUT: usize = 20_000;

/// All that the page shows at one moment.
pub fn frame(
    world: &World,
    layers: Layers,
    output: &str,
    call: Option<&Span>,
    language: Language,
) -> Value {
    let kinds = world.bag().totals().into_iter().take(MOST_KINDS).map(|(object, count)| {
        let count = match count {
            Count::Finite(count) => Some(count.to_string()),
            Count::Endless => None,
        };
        json!({ "name": object.name(), "count": count, "picture": Layers::object(object.name()) })
    });
    let mut starts = output.len().saturating_sub(MOST_OUTPUT)..;
    let tail = starts.find_map(|start| output.get(start..)).unwrap_or_default();
    json!({
        "layers": layers,
        "bag": kinds.collect::<Vec<_>>(),
        "underfoot": top(world.pile(world.turtle().at)).map(Object::name),
        "topOfBag": top(world.bag()).map(Object::name),
        "life": world.turtle_traits().life,
        "bounds": world.bounds(),
        "description": draw::describe(world, language),
        "output": printable(tail),
        "call": call.and_then(range),
    })
}

fn top(pile: &Pile) -> Option<&Object> {
    pile.runs().next().map(|(object, _)| object)
}
