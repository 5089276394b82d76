/// Runs one level of a recursive walk, on a fresh stack if this one is nearly full.
///
/// A browser's stack cannot grow, so there the walks ask [`is_full`], and keep their frames small:
/// what every level needs is `#[inline(always)]`, and what only some need is `#[inline(never)]`.
#[inline(always)]
pub fn with_room<T>(level: impl FnOnce() -> T) -> T {
    #[cfg(not(target_family = "wasm"))]
    return stacker::maybe_grow(256 << 10, 4 << 20, level);
    #[cfg(target_family = "wasm")]
    level()
}

/// `items.map(each).collect()` in one frame instead of six, for the levels of a recursive walk.
pub fn collect_flat<T, U, E>(
    items: impl IntoIterator<Item = T>,
    mut each: impl FnMut(T) -> Result<U, E>,
) -> Result<Vec<U>, E> {
    let items = items.into_iter();
    let mut results = Vec::with_capacity(items.size_hint().0);
    for item in items {
        results.push(each(item)?);
    }
    Ok(results)
}

#[cfg(target_family = "wasm")]
static PROBE: std::sync::OnceLock<fn() -> bool> = std::sync::OnceLock::new();

/// Sets the function that tells whether the JavaScript engine has about 16 kB of stack left.
///
/// WebAssembly can neither see nor grow that stack. With a probe, code that macros nest too deep
/// for it is the error `size-limit`, and not a trap. A long run also calls it now and then, since
/// WebKit ends a terminated worker only when it enters JavaScript.
#[cfg(target_family = "wasm")]
pub fn set_stack_probe(has_room: fn() -> bool) {
    PROBE.get_or_init(|| has_room);
}

/// Whether the host's probe finds room. Only a WebAssembly host has one.
pub(crate) fn probe() -> bool {
    #[cfg(target_family = "wasm")]
    return PROBE.get().is_none_or(|has_room| has_room());
    #[cfg(not(target_family = "wasm"))]
    true
}

/// Whether a recursive walk must stop at this depth, whatever the limits allow.
pub fn is_full(depth: usize) -> bool {
    depth % 8 == 7 && !probe()
}
