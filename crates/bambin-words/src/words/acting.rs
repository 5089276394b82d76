//! The turtle's actions, the changes that build a world, and the frames that follow.

use super::ticks;
use crate::datum::Datum;
use crate::runtime::{Binding, Reply, Runtime, worlds};
use crate::stage::Frame;
use crate::{Error, Event, Refusal, World};

/// One action of the turtle. A frame follows if it moved or turned.
#[inline]
pub fn act(
    runtime: &mut Runtime,
    action: impl FnOnce(&mut World) -> Result<(), Refusal>,
) -> Result<Reply, Error> {
    runtime.stage.check_actions(1)?;
    let is_lively = ticks::is_lively(runtime);
    if is_lively {
        ticks::before_action(runtime)?;
    }
    // Keeping an event and dropping it again is a fifth of the cost of a move.
    let is_seen = runtime.stage.is_observed() || own_frame_word(runtime).is_some();
    runtime.stage.world.recording(is_seen, action).map_err(|refusal| runtime.refused(refusal))?;
    runtime.stage.count_action();
    runtime.meter.checkpoint_due |= runtime.pause.is_stepping;
    if is_seen {
        runtime.publish()?;
    }
    after_action(runtime, is_lively || runtime.stage.world.is_lively())
}

#[inline(always)]
fn after_action(runtime: &mut Runtime, others_play: bool) -> Result<Reply, Error> {
    let has_moved =
        |runtime: &Runtime| runtime.stage.published().iter().any(Event::is_turtle_motion);
    if others_play {
        ticks::others_play(runtime, has_moved(runtime))
    } else if (runtime.stage.outlets.frames.is_some() || own_frame_word(runtime).is_some())
        && has_moved(runtime)
    {
        automatic_frame(runtime)
    } else {
        Ok(Reply::NOTHING)
    }
}

/// The program's own `voir-le-monde`.
#[inline(always)]
fn own_frame_word(runtime: &Runtime) -> Option<&Datum> {
    match &runtime.globals.get(runtime.scene.voir_le_monde).binding {
        Binding::Value(own) => Some(own),
        _ => None,
    }
}

/// Whether an action may have to call a procedure of the program's.
pub fn can_call_back(runtime: &Runtime) -> bool {
    own_frame_word(runtime).is_some() || runtime.scene.has_hooks()
}

/// Draws a frame, or calls the program's own `voir-le-monde`. The reply has no value.
pub fn automatic_frame(runtime: &mut Runtime) -> Result<Reply, Error> {
    if let Some(own) = own_frame_word(runtime) {
        return Ok(Reply::call(own.clone(), Vec::new()).then(|_, _| Ok(Reply::NOTHING)));
    }
    runtime.stage.frame(Frame::Automatic, &mut runtime.meter)?;
    Ok(Reply::NOTHING)
}

/// A change by the author of the world, which is no action.
pub fn build<T>(
    runtime: &mut Runtime,
    change: impl FnOnce(&mut World) -> Result<T, Refusal>,
) -> Result<T, Error> {
    // A change may lengthen a pile, and the price keeps a program from making millions of them.
    runtime.meter.spend(40)?;
    let built = change(&mut runtime.stage.world).map_err(|refusal| runtime.refused(refusal));
    runtime.publish().and(built)
}

/// After a host's word had the world. `before` is how many actions the run had made until then.
pub fn after_host_word(runtime: &mut Runtime, before: u64) -> Result<Reply, Error> {
    worlds::take_back(runtime)?;
    let has_acted = runtime.stage.actions > before;
    runtime.meter.checkpoint_due |= runtime.pause.is_stepping && has_acted;
    after_action(runtime, has_acted && ticks::is_lively(runtime))
}
