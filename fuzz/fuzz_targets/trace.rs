//! Any bytes as a stored trace.

#![no_main]

use bambin::{Grain, Language, Replay, Timeline, Trace, draw};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(trace) = serde_json::from_slice::<Trace>(bytes) else { return };
    let timeline = Timeline::new(&trace, true);
    for step in [1, timeline.steps(Grain::Fine) / 2, usize::MAX] {
        timeline.stop(Grain::Fine, step).transcript(&trace);
        let calls = timeline.state(&trace, Grain::Fine, step).brief_calls(1, 1, Language::French);
        assert!(calls.len() <= 3);
    }
    let mut replay = Replay::new(trace);
    for position in [usize::MAX, 1] {
        assert!(!draw::frame(replay.seek(position)).is_empty());
        assert!(replay.trace().output().starts_with(replay.output()));
    }
});
