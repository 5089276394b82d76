//! What the turtle does and senses.

use bambin_core::{Count, Pile, Position, Refusal, Turn, World};
use bambin_formats::words::{NOTHING, check_steps_back, side, spellings};
use bambin_messages::{error, key};
use steel::SteelVal;

use super::{Answer, Word};
use crate::arguments::{Arguments, name_or_text, symbol};
use crate::stage::Stage;

/// A cell can hold more objects than a list can, and running out of memory aborts the process.
const LONGEST_LIST: u64 = 10_000_000;

pub(super) const WORDS: &[Word] = &[
    Word::procedure("avancer", 0..=0, |stage, _| act(stage, World::advance)).wrapped("%action"),
    Word::procedure("reculer", 0..=0, |stage, _| act(stage, World::retreat)).wrapped("%action"),
    Word::procedure("tourner-droite", 0..=0, |stage, _| turn(stage, Turn::Right))
        .wrapped("%action"),
    Word::procedure("tourner-gauche", 0..=0, |stage, _| turn(stage, Turn::Left)).wrapped("%action"),
    Word::procedure("prendre", 1..=1, |stage, arguments| {
        let object = arguments.known_object(0, &stage.world)?;
        act(stage, |world| world.take(&object))
    })
    .wrapped("%action")
    .operands("objet"),
    Word::procedure("poser", 1..=1, |stage, arguments| {
        let object = arguments.known_object(0, &stage.world)?;
        act(stage, |world| world.put(&object))
    })
    .wrapped("%action")
    .operands("objet"),
    Word::procedure("revenir", 0..=1, |stage, arguments| {
        let steps = usize::try_from(arguments.count(0)?).unwrap_or(usize::MAX);
        check_steps_back(&stage.world, steps).map(|()| steps.into())
    })
    .wrapped("%going-back")
    .operands("[n]"),
    Word::procedure("revenir-au-depart", 0..=0, |stage, _| Ok(stage.world.remembered().into()))
        .wrapped("%going-back")
        .also(spellings::REVENIR_AU_DEPART),
    Word::procedure("peut-avancer?", 0..=0, |stage, _| Ok(stage.world.can_go(Turn::Front).into())),
    Word::procedure("peut-aller?", 1..=1, can_go).wrapped("%taking-sides").operands("côté"),
    Word::procedure("regarder", 0..=0, |stage, _| look(&stage.world, stage.world.turtle().at)),
    Word::procedure("contenu-du-sac", 0..=0, |stage, _| list_of(stage.world.bag())),
    Word::procedure("objet-ici?", 1..=1, |stage, arguments| {
        Ok(stage
            .world
            .pile(stage.world.turtle().at)
            .contains(&arguments.known_object(0, &stage.world)?)
            .into())
    })
    .operands("objet"),
    Word::procedure("dans-le-sac?", 1..=1, |stage, arguments| {
        Ok(stage.world.bag().contains(&arguments.known_object(0, &stage.world)?).into())
    })
    .operands("objet"),
    Word::procedure("position", 0..=0, |stage, _| {
        let Position { x, y } = stage.world.turtle().at;
        Ok(SteelVal::ListV([x, y].into_iter().map(SteelVal::from).collect()))
    }),
    Word::procedure("direction", 0..=0, |stage, _| Ok(symbol(stage.world.turtle().facing.word()))),
    Word::procedure("voir-le-monde", 0..=0, |stage, _| {
        stage.queue_frame();
        Ok(if stage.wants_frames { String::new() } else { bambin_draw::frame(&stage.world) }.into())
    })
    .wrapped("%printing"),
    Word::procedure("decrire", 0..=0, |stage, _| {
        Ok(format!("{}\n", bambin_draw::describe(&stage.world, stage.language).trim_end()).into())
    })
    .wrapped("%printing")
    .also(spellings::DECRIRE),
    Word::symbol(NOTHING),
    Word::symbol("mur"),
    Word::symbol("devant"),
    Word::symbol("derriere").also(spellings::DERRIERE),
    Word::symbol("gauche"),
    Word::symbol("droite"),
    Word::symbol("nord"),
    Word::symbol("est"),
    Word::symbol("sud"),
    Word::symbol("ouest"),
    Word::variable("limite-x"),
    Word::variable("limite-y"),
];

pub(super) const HELPERS: &[Word] = &[
    Word::procedure("step-back", 0..=0, |stage, _| act(stage, World::go_back)),
    Word::procedure("check-life", 0..=0, |stage, _| stage.check_life().map(SteelVal::from)),
    Word::procedure("frame", 0..=0, |stage, _| {
        stage.queue_frame();
        Ok(SteelVal::Void)
    }),
];

/// Answers whether a frame is due, which `module.scm` then draws.
pub(super) fn act(
    stage: &mut Stage,
    action: impl FnOnce(&mut World) -> Result<(), Refusal>,
) -> Answer {
    stage.act(action).map(SteelVal::BoolV)
}

fn turn(stage: &mut Stage, turn: Turn) -> Answer {
    act(stage, |world| {
        world.turn(turn);
        Ok(())
    })
}

fn can_go(stage: &mut Stage, arguments: Arguments<'_>) -> Answer {
    let side = arguments.read(0, key!("kind-side"), |value| side(name_or_text(value)?))?;
    Ok(stage.world.can_go(side).into())
}

pub(super) fn look(world: &World, at: Position) -> Answer {
    if world.pile(at).is_empty() { Ok(symbol(NOTHING)) } else { list_of(world.pile(at)) }
}

/// An endless supply is listed once.
fn list_of(pile: &Pile) -> Answer {
    let listed = |count| if let Count::Finite(count) = count { count } else { 1 };
    if pile.runs().map(|(_, count)| listed(count)).fold(0, u64::saturating_add) > LONGEST_LIST {
        return Err(error!("memory-limit", "memory-limit"));
    }
    let objects = pile.runs().flat_map(|(object, count)| {
        std::iter::repeat_n(symbol(object.name()), listed(count) as usize)
    });
    Ok(SteelVal::ListV(objects.collect()))
}
