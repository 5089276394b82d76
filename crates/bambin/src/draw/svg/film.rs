mod reel;

use self::reel::Reel;
use super::scene::{Scene, scenes};
use super::timeline::{Clock, Presence};
use super::{document, say, svg};
use crate::draw::describe;
use crate::{Event, Language, World};

/// The most frames in a film.
const MOST_FRAMES: usize = 2_000;

/// About the most bytes that the changes take, on top of the still picture.
const BUDGET: usize = 2 << 20;

/// A whole run as one SVG that plays in a loop, from the world at its start and its events.
///
/// It needs no script. A viewer that does not animate shows the start. A long run is played
/// faster, then with steps left out, so that it lasts about 90 seconds at most and its changes
/// take about 2 MiB at most. Only a world whose own picture is larger gives a larger file.
///
/// ```
/// use bambin::{Language, World, draw};
///
/// let start = World::default();
/// let (mut world, mut events) = (start.clone(), Vec::new());
/// world.keep_events();
/// world.advance()?;
/// world.collect_events(&mut events);
/// assert!(draw::animated_svg(&start, &events, Language::French).contains("<animateTransform"));
/// # Ok::<(), bambin::Refusal>(())
/// ```
pub fn animated_svg<'a>(
    start: &World,
    events: impl IntoIterator<Item = &'a Event>,
    language: Language,
) -> String {
    let events: Vec<_> = events.into_iter().collect();
    let scenes = scenes(start, &events);
    let steps: usize = scenes.iter().map(|scene| scene.steps.len()).sum();
    let (first, last) = (&scenes[0], &scenes[scenes.len() - 1]);
    if steps == 0 {
        return svg(&last.end, language);
    }
    let sizes = scenes.iter().map(|scene| scene.board.size());
    let size = sizes.fold((0, 0), |(width, height), size| (size.0.max(width), size.1.max(height)));
    let mut stride = steps.div_ceil(MOST_FRAMES);
    let body = loop {
        let budget = if stride < steps { BUDGET / scenes.len() } else { usize::MAX };
        match shoot(&scenes, stride, budget, language) {
            Some(body) => break body,
            None => stride *= 2,
        }
    };
    let description = format!(
        "{}\n{}{}\n{}",
        say(language, "picture-start"),
        describe(&first.start, language),
        say(language, "picture-end"),
        describe(&last.end, language),
    );
    document(size, &say(language, "picture-film"), &description, &body)
}

/// The scenes with `stride` steps to a frame, unless one of them goes over `budget`.
fn shoot(scenes: &[Scene], stride: usize, budget: usize, language: Language) -> Option<String> {
    // A scene has a frame for its start, and holds its end for one more.
    let length = |scene: &Scene| scene.steps.len().div_ceil(stride) + 2;
    let clock = Clock::new(scenes.iter().map(length).sum::<usize>() - 2, stride == 1);
    let (mut body, mut first) = (String::new(), 0);
    for (rank, scene) in scenes.iter().enumerate() {
        let mut reel = Reel::new(scene, first);
        for steps in scene.steps.chunks(stride) {
            reel.frame(steps.iter().copied().flatten().copied(), stride == 1);
            if reel.cost > budget {
                return None;
            }
        }
        let mut presence = Presence::default();
        presence.set(first, true);
        first += length(scene);
        presence.set(first, rank + 1 == scenes.len());
        body += &clock.shown(&presence, &reel.markup(&clock, language));
    }
    Some(body)
}
