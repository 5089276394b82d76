//! Any bytes as a program of Guido van Robot.

#![no_main]

use bambin::{Source, formats};
use bambin_fuzz::{check, with_interpreter};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::decode("p.gvr", bytes) else { return };
    let reading = formats::translate_gvr(&source);
    reading.diagnostics.iter().for_each(check);
    if reading.value.is_some() {
        with_interpreter(|bambin| {
            // A translation is always a well-formed program.
            let code = bambin.run(&source).inspect_err(check).err().map(|error| error.code());
            assert!(!matches!(
                code,
                Some("syntax" | "wrong-count" | "wrong-type" | "not-a-procedure")
            ));
        });
    }
});
