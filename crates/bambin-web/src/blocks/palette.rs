//! The blocks that a pupil is offered, and what their menus hold.

use bambin::draw::Layers;
use bambin::exercise::{Checker, Exercise};
use bambin::{Category, Colour, Group, Object, Source, Word, World, built_in_word};
use bambin_classroom::opening::analyse;
use bambin_messages::message;
use serde::Serialize;

use super::block::{Block, BlockKind, Family, Role, Shape};
use super::write::GROUPING;
use crate::setting::Loaded;

/// The words of Scheme that are offered where no exercise says which have been taught.
/// There is no `=`, since `egal?` compares anything.
const OPERATORS: [&str; 5] = ["+", "-", "*", "<", ">"];

/// The page already shows what these would.
const NEEDLESS: [&str; 3] = ["aide", "voir-le-monde", "decrire"];

const SIDES: [&str; 4] = ["devant", "gauche", "droite", "derriere"];
const DIRECTIONS: [&str; 4] = ["nord", "est", "sud", "ouest"];
const MOST_OBJECTS: usize = 20;

/// The block of an object has a menu of all the others.
const MOST_OBJECT_BLOCKS: usize = 6;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Palette {
    pub blocks: Vec<Block>,
    pub menus: Vec<Menu>,
}

/// What a part of that role may be set to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Menu {
    pub role: Role,
    pub choices: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub text: String,
    /// SVG, in a cell centred on the origin.
    picture: Option<String>,
}

pub fn palette(loaded: &Loaded) -> Palette {
    let known = loaded.checker.as_ref().and_then(|checker| checker.exercise().known_words());
    let is_offered = |word: &Word| match (&known, word.group()) {
        _ if word.is_constant() || NEEDLESS.contains(&word.name()) => false,
        // A branch takes any number of blocks.
        _ if word.name() == GROUPING => false,
        (Some(known), _) => known.contains(&word.name()),
        (None, Group::Turtle | Group::Control) => true,
        (None, Group::Living) => loaded.world.has_population(),
        (None, _) => OPERATORS.contains(&word.name()),
    };
    let menus = menus(&loaded.world);
    let words = Vec::from_iter(loaded.builder().build().words().filter(is_offered));
    let mut blocks = Vec::new();
    for mut block in words.iter().filter_map(Block::of) {
        preset(&mut block, &menus, loaded);
        let has_choice = block.parts.last().is_some_and(|it| it.is_stack() && it.is_optional);
        if has_choice {
            let mut shorter = block.clone();
            shorter.parts.pop();
            blocks.push(shorter);
        }
        blocks.push(block);
    }
    blocks.extend(constants(&blocks, &menus));
    blocks.push(Block::comment("; ", ""));
    Palette { blocks, menus }
}

/// Below zero if the program is too long, and `None` where there is no limit.
pub fn room(loaded: &Loaded, program: &Source) -> Option<i64> {
    let most = loaded.checker.as_ref().map(Checker::exercise).and_then(Exercise::size_limit)?;
    let calls = analyse(loaded.builder(), program).calls;
    Some(i64::try_from(most).ok()? - i64::try_from(calls).ok()?)
}

/// Fills what can be filled, so that most blocks run as they come.
fn preset(block: &mut Block, menus: &[Menu], loaded: &Loaded) {
    let is_operator = block.family == Family::Operator;
    for part in &mut block.parts {
        let menu = menus.iter().find(|menu| menu.role == part.role);
        part.text = match part.role {
            Role::Value if part.label == "question" => {
                part.blocks.push(Block::string(&message!("block-question").text(loaded.language)));
                continue;
            }
            _ if part.is_optional => continue,
            Role::Definition if block.family == Family::Own => {
                message!("block-new-word").text(loaded.language)
            }
            Role::Definition => "n".to_owned(),
            Role::Number if !is_operator => "2".to_owned(),
            Role::Value if block.family == Family::Variable => "0".to_owned(),
            _ => {
                menu.and_then(|it| it.choices.first()).map(|it| it.text.clone()).unwrap_or_default()
            }
        };
        part.was.clone_from(&part.text);
    }
}

/// Some objects, a colour and a string, where some block takes any value.
fn constants(blocks: &[Block], menus: &[Menu]) -> Vec<Block> {
    let takes = |role| blocks.iter().flat_map(|block| &block.parts).any(|part| part.role == role);
    let takes_values = takes(Role::Value) || takes(Role::Parameters);
    let count = |role| match role {
        Role::Object if takes_values => MOST_OBJECT_BLOCKS,
        Role::Colour => usize::from(takes_values && takes(Role::Colour)),
        _ => 0,
    };
    let choices = menus.iter().flat_map(|menu| menu.choices.iter().take(count(menu.role)));
    let names =
        choices.map(|it| Block::new(BlockKind::Name, &it.text, Shape::Value, Family::Constant));
    names.chain(takes(Role::Value).then(|| Block::string(""))).collect()
}

fn menus(world: &World) -> Vec<Menu> {
    let plain = |text: &str| Choice { text: text.to_owned(), picture: None };
    let colours = Colour::ALL
        .iter()
        .map(|colour| Choice { picture: Some(Layers::colour(*colour)), ..plain(colour.word()) });
    let categories = Category::ALL.iter().map(|category| category.word());
    let categories = categories.filter(|word| word.len() > 1);
    let menus = [
        (Role::Object, objects(world)),
        (Role::Colour, colours.collect()),
        (Role::Side, SIDES.map(plain).into()),
        (Role::Direction, DIRECTIONS.map(plain).into()),
        (Role::Way, SIDES.into_iter().chain(DIRECTIONS).map(plain).collect()),
        (Role::Category, categories.map(|word| plain(&format!("'{word}"))).collect()),
    ];
    menus.into_iter().map(|(role, choices)| Menu { role, choices }).collect()
}

/// What is in the bag comes first, and obstacles not at all.
fn objects(world: &World) -> Vec<Choice> {
    let mut kinds = Vec::from_iter(world.kinds());
    kinds.retain(|object| world.category(object.name()) != Category::Obstacle);
    kinds.sort_by_cached_key(|it| (!world.bag().contains(it.name()), world.count(it.name()) == 0));
    let choice = |name: &str| {
        let is_word = built_in_word(name).is_some_and(|word| !word.is_constant());
        let text = if is_word { format!("'{name}") } else { name.to_owned() };
        Choice { text, picture: Some(Layers::object(name)) }
    };
    kinds.into_iter().take(MOST_OBJECTS).map(Object::name).map(choice).collect()
}
