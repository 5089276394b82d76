//! Lets the library ask how much of the JavaScript engine's stack is left.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = hasStackRoom)]
    fn has_stack_room() -> bool;
}

#[wasm_bindgen(start)]
fn start() {
    bambin::set_stack_probe(has_stack_room);
}
