//! Any bytes as a stored trace.

#![no_main]

use bambin::{Replay, Trace, draw};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(trace) = serde_json::from_slice::<Trace>(bytes) else { return };
    let mut replay = Replay::new(trace);
    for position in [usize::MAX, 1] {
        assert!(!draw::frame(replay.seek(position)).is_empty());
        assert!(replay.trace().output().starts_with(replay.output()));
    }
});
