use bambin::{Count, Language, Pile, Span, World, draw};
use bambin_messages::printable;
use serde::Serialize;

use crate::geometry::{Size, Stand};
use crate::panel::Panel;
use crate::picture::Layers;
use crate::text::{Range, range};

/// The most kinds of object that are shown in the bag.
const MOST_KINDS: usize = 12;

/// Only so many bytes at the end of the output are shown.
const MOST_OUTPUT: usize = 20_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    layers: Layers,
    bag: Vec<BagItem>,
    /// What the turtle could take here.
    underfoot: Option<String>,
    /// What it could put down.
    top_of_bag: Option<String>,
    life: u32,
    bounds: Size,
    /// The turtle, if the world is a sheet.
    sheet: Option<Stand>,
    description: String,
    output: String,
    call: Option<Range>,
    #[serde(flatten)]
    panel: Panel,
}

impl Frame {
    pub fn with_panel(self, panel: Panel) -> Self {
        Self { panel, ..self }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BagItem {
    name: String,
    /// `null` for an endless supply.
    count: Option<String>,
    picture: String,
}

/// All that the page shows at one moment.
pub fn frame(
    world: &World,
    layers: draw::Layers,
    output: &str,
    call: Option<&Span>,
    language: Language,
) -> Frame {
    let kinds = world.bag().totals().into_iter().take(MOST_KINDS).map(|(object, count)| {
        let count = match count {
            Count::Finite(count) => Some(count.to_string()),
            Count::Endless => None,
        };
        BagItem {
            name: draw::caption(object.name()).to_owned(),
            count,
            picture: draw::Layers::object(object.name()),
        }
    });
    Frame {
        layers: layers.into(),
        bag: kinds.collect(),
        underfoot: top(world.pile(world.turtle().at)),
        top_of_bag: top(world.bag()),
        life: world.turtle_traits().life,
        bounds: Size { width: world.bounds().width, height: world.bounds().height },
        sheet: world.sheet().map(|sheet| sheet.turtle().into()),
        description: draw::describe(world, language),
        output: printable(tail(output)).into_owned(),
        call: call.and_then(range),
        panel: Panel::default(),
    }
}

/// As much of the end of an output as is shown.
pub fn tail(output: &str) -> &str {
    let mut starts = output.len().saturating_sub(MOST_OUTPUT)..;
    starts.find_map(|start| output.get(start..)).unwrap_or_default()
}

fn top(pile: &Pile) -> Option<String> {
    pile.runs().next().map(|(object, _)| object.name().to_owned())
}
