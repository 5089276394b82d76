use std::path::Path;

/// What the extension of a file says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Bambin: a program, a world or an exercise.
    Script,
    Gvr,
    World,
    Automata,
    Picture,
    Graph,
}

impl Kind {
    pub fn of(path: impl AsRef<Path>) -> Option<Self> {
        Some(match path.as_ref().extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "scm" => Self::Script,
            "gvr" => Self::Gvr,
            "wld" | "w" => Self::World,
            "gal" => Self::Automata,
            "svg" => Self::Picture,
            "dot" => Self::Graph,
            _ => return None,
        })
    }
}
