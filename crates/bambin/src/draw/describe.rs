use bambin_formats::Message;
use bambin_formats::world::{Stretch, stretches};

use crate::messages::MESSAGES;
use crate::{Coordinates, Count, Entity, Language, Obstacle, Pile, Position, Turn, World};

/// So many entities, piles and walls are told one by one. The others are counted.
const MOST_TOLD: usize = 12;

/// So many kinds of object are named in one pile.
const MOST_KINDS: usize = 6;

/// The world in sentences, one to a line, for a screen reader.
///
/// It starts from the turtle. Of the entities, the objects and the walls, it tells the twelve nearest.
///
/// ```
/// let text = bambin::draw::describe(&bambin::World::default(), bambin::Language::French);
/// assert!(text.contains("La tortue est en (0, 0) et regarde vers l'est."));
/// ```
pub fn describe(world: &World, language: Language) -> String {
    let teller = Teller { world, language };
    let mut sentences = teller.size();
    sentences.extend(teller.turtle());
    sentences.extend(teller.entities());
    sentences.extend(teller.piles());
    sentences.extend(teller.walls());
    sentences.iter().map(|sentence| MESSAGES.text(language, sentence) + "\n").collect()
}

struct Teller<'a> {
    world: &'a World,
    language: Language,
}

impl Teller<'_> {
    fn size(&self) -> Vec<Message> {
        let (numbering, corner) = match self.world.coordinates() {
            Coordinates::Board => ("board", "describe-board-corner"),
            Coordinates::Streets => ("streets", "describe-streets-corner"),
        };
        let side = |known, open, side: Option<u32>| {
            let phrase =
                side.map_or(Message::new(open), |side| Message::new(known).with("count", side));
            phrase.with("numbering", numbering)
        };
        let bounds = self.world.bounds();
        let size = Message::new("describe-size")
            .with("columns", side("describe-columns", "describe-open-columns", bounds.width))
            .with("rows", side("describe-rows", "describe-open-rows", bounds.height));
        vec![size, Message::new(corner)]
    }

    fn turtle(&self) -> Vec<Message> {
        let (world, pose) = (self.world, self.world.turtle());
        let mut around = Message::new("describe-around");
        for (name, turn) in [("front", Turn::Front), ("left", Turn::Left), ("right", Turn::Right)] {
            let seen = match world.obstacle(pose.at, pose.facing.turned(turn)) {
                None => "describe-clear",
                Some(Obstacle::Edge) => "describe-edge",
                Some(Obstacle::Wall) => "describe-wall",
                Some(_) => "describe-solid",
            };
            around = around.with(name, Message::new(seen));
        }
        let bag = match world.bag() {
            bag if bag.is_empty() => Message::new("describe-empty-bag"),
            bag => Message::new("describe-bag").with("objects", self.objects(bag)),
        };
        let turtle = placed("describe-turtle", pose.at).with("facing", pose.facing.word());
        vec![turtle, around, bag]
    }

    fn entities(&self) -> Vec<Message> {
        let ends = |entity: &&Entity| [entity.pose().at; 2];
        self.nearest(self.world.entities(), ends, "describe-more-entities", |entity| {
            let sentence = placed("describe-entity", entity.pose().at);
            sentence.with("looks", entity.looks()).with("facing", entity.pose().facing.word())
        })
    }

    fn piles(&self) -> Vec<Message> {
        let piles = self.world.piles();
        if piles.is_empty() {
            return vec![Message::new("describe-no-object")];
        }
        self.nearest(
            piles,
            |(at, _)| [*at; 2],
            "describe-more-piles",
            |(at, pile)| {
                let is_here = *at == self.world.turtle().at;
                let key = if is_here { "describe-pile-here" } else { "describe-pile" };
                placed(key, *at).with("objects", self.objects(pile))
            },
        )
    }

    fn walls(&self) -> Vec<Message> {
        let ends = |wall: &Stretch| [wall.at, wall.last()];
        self.nearest(stretches(self.world), ends, "describe-more-walls", |wall| {
            let key = if wall.length == 1 { "describe-short-wall" } else { "describe-long-wall" };
            let sentence = placed(key, wall.at).with("side", wall.side.word());
            sentence.with("last-x", wall.last().x).with("last-y", wall.last().y)
        })
    }

    /// Tells the things nearest to the turtle, and counts the rest. `ends` gives a thing's extent.
    fn nearest<T>(
        &self,
        mut things: Vec<T>,
        ends: impl Fn(&T) -> [Position; 2],
        more: &'static str,
        tell: impl Fn(&T) -> Message,
    ) -> Vec<Message> {
        let Position { x, y } = self.world.turtle().at;
        things.sort_by_cached_key(|thing| {
            let [first, last] = ends(thing);
            x.abs_diff(x.clamp(first.x, last.x)) + y.abs_diff(y.clamp(first.y, last.y))
        });
        let untold = things.len().saturating_sub(MOST_TOLD);
        let rest = (untold > 0).then(|| Message::new(more).with("count", untold));
        things.iter().take(MOST_TOLD).map(tell).chain(rest).collect()
    }

    /// `2 pommes, 1 banane et 3 sonnettes`.
    fn objects(&self, pile: &Pile) -> String {
        let say = |message: Message| MESSAGES.text(self.language, &message);
        let totals = pile.totals();
        let named = totals.iter().take(MOST_KINDS).map(|(object, count)| match count {
            Count::Finite(1) => format!("1 {object}"),
            Count::Finite(count) => format!("{count} {}", plural(object.name())),
            Count::Endless => {
                say(Message::new("describe-endless").with("objects", plural(object.name())))
            }
        });
        let unnamed = totals.len().saturating_sub(MOST_KINDS);
        let others =
            (unnamed > 0).then(|| say(Message::new("describe-more-kinds").with("count", unnamed)));
        let mut parts: Vec<_> = named.chain(others).collect();
        let last = parts.pop().unwrap_or_default();
        if parts.is_empty() {
            return last;
        }
        say(Message::new("describe-and").with("first", parts.join(", ")).with("last", last))
    }
}

fn placed(key: &'static str, at: Position) -> Message {
    Message::new(key).with("x", at.x).with("y", at.y)
}

/// The regular French plural. A compound or foreign name is left as it is.
fn plural(name: &str) -> String {
    if name.ends_with(['s', 'x', 'z']) || !name.chars().all(char::is_alphabetic) {
        name.to_owned()
    } else if name.ends_with("au")
        || name.ends_with("eu")
        || matches!(name, "caillou" | "chou" | "bijou")
    {
        format!("{name}x")
    } else {
        format!("{name}s")
    }
}
