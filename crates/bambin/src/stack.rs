/// Runs one level of a recursive walk, on a fresh stack if this one is nearly full.
///
/// A browser's stack cannot be measured. The limits on nesting keep within the size that the
/// page is linked with.
pub(crate) fn with_room<T>(level: impl FnOnce() -> T) -> T {
    #[cfg(not(target_family = "wasm"))]
    return stacker::maybe_grow(256 << 10, 4 << 20, level);
    #[cfg(target_family = "wasm")]
    level()
}
