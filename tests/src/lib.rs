//! End-to-end tests of the public API of Bambin, which are under `tests/`.

pub mod grammar;

/// The embedding guide, whose examples run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/embedding.md")]
pub struct EmbeddingGuide;

/// The guide to the Steel module, whose examples run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/steel-module.md")]
pub struct SteelModuleGuide;
