use super::board::Board;
use crate::draw::view::farthest;
use crate::{Actor, Event, Position, World};

/// A film shows at most so many worlds, the last ones.
const MOST_SCENES: usize = 12;

/// The part of a run that takes place in one world.
pub(super) struct Scene<'a> {
    /// The world once it is built, just before anyone acts.
    pub start: World,
    /// The events of each action or tick.
    pub steps: Vec<&'a [&'a Event]>,
    pub board: Board,
    pub end: World,
}

/// Cuts a run where a world replaces another. Worlds where nothing happens are left out.
pub(super) fn scenes<'a>(start: &World, events: &'a [&'a Event]) -> Vec<Scene<'a>> {
    let mut parts: Vec<_> =
        events.chunk_by(|_, next| !matches!(next, Event::WorldReplaced { .. })).collect();
    let last = parts.pop().unwrap_or_default();
    parts.retain(|events| events.iter().any(|event| is_motion(event)));
    parts.push(last);
    let shown = &parts[parts.len().saturating_sub(MOST_SCENES)..];
    shown.iter().map(|events| Scene::new(start, events)).collect()
}

fn is_motion(event: &Event) -> bool {
    event.is_action() || matches!(event, Event::Moved { .. } | Event::Turned { .. } | Event::Ticked)
}

impl<'a> Scene<'a> {
    fn new(before: &World, events: &'a [&'a Event]) -> Self {
        let built = events.iter().position(|event| is_motion(event)).unwrap_or(events.len());
        let mut start = before.clone();
        events[..built].iter().for_each(|event| start.apply(event));
        let mut has_acted = false;
        let steps = events[built..].chunk_by(|event, next| {
            has_acted |= event.is_action();
            let is_over = matches!(event, Event::Ticked) || (has_acted && next.is_action());
            has_acted &= !is_over;
            !is_over
        });
        let mut steps: Vec<_> = steps.collect();

        let (mut end, first) = (start.clone(), start.turtle().at);
        let walk = steps.iter().map(|step| {
            step.iter().for_each(|event| end.apply(event));
            end.turtle().at
        });
        let walk: Vec<_> = walk.collect();
        let ends = [first, farthest(&start), farthest(&end)];
        let far =
            walk.iter().chain(&ends).fold(first, |a, b| Position::new(a.x.max(b.x), a.y.max(b.y)));
        let furthest = |part: fn(&Position) -> i32| {
            walk.iter()
                .map(part)
                .max_by_key(|value| value.abs_diff(part(&first)))
                .unwrap_or(part(&first))
        };
        let range = [first, Position::new(furthest(|at| at.x), furthest(|at| at.y))];
        let fills_bag = |event: &&Event| {
            use Event::{BagFilled, Carried, Given, Took};
            matches!(
                event,
                Took { .. }
                    | BagFilled { .. }
                    | Carried { .. }
                    | Given { actor: Actor::Turtle, .. }
            )
        };
        let has_bag = !start.bag().is_empty() || events[built..].iter().any(fills_bag);
        let board = Board::new(&start, far, range, has_bag);
        // A turtle that walks off the picture for good leaves nothing more to see.
        steps.truncate(
            walk.iter().rposition(|at| board.view.contains(*at)).map_or(1, |last| last + 2),
        );
        Self { start, steps, board, end }
    }
}
