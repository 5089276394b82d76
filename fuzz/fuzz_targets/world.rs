//! Any bytes as a world of Guido van Robot, RUR-PLE or Karel.

#![no_main]

use bambin::{Language, Source, draw, formats};
use bambin_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::decode("w.wld", bytes) else { return };
    let reading = formats::read_world(&source);
    reading.diagnostics.iter().for_each(check);
    let Some(world) = reading.value.filter(|world| world.weight() < 1_000) else { return };
    assert!(
        !draw::frame(&world).is_empty() && !draw::describe(&world, Language::French).is_empty()
    );
    if let Ok(text) = formats::write_wld(&world).inspect_err(check) {
        assert_eq!(formats::read_world(&Source::new("w.wld", text)).value, Some(world));
    }
});
