/// A world, and a program that solves it. Both are in the `examples` folder.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Example {
    /// The name, such as `labyrinthe`.
    pub name: &'static str,
    /// The name of the world's file, whose extension tells its format.
    pub world_file: &'static str,
    /// The text of that file.
    pub world: &'static str,
    /// The name of the program's file, `.scm` or `.gvr`.
    pub solution_file: &'static str,
    /// The text of that file.
    pub solution: &'static str,
}

macro_rules! example {
    ($name:literal, $world:literal, $solution:literal) => {
        Example {
            name: $name,
            world_file: concat!($name, $world),
            world: include_str!(concat!("../examples/", $name, $world)),
            solution_file: concat!($name, "-solution", $solution),
            solution: include_str!(concat!("../examples/", $name, "-solution", $solution)),
        }
    };
}

/// Mazes, hurdles and harvests, the easiest first.
pub const EXAMPLES: &[Example] = &[
    example!("haies", ".wld", ".gvr"),
    example!("escalier", ".wld", ".gvr"),
    example!("semailles", ".wld", ".gvr"),
    example!("spirale", ".wld", ".scm"),
    example!("potager", ".scm", ".scm"),
    example!("nids-de-poule", ".w", ".gvr"),
    example!("facteur", ".wld", ".scm"),
    example!("recolte", ".wld", ".gvr"),
    example!("grandes-haies", ".wld", ".scm"),
    example!("verger", ".scm", ".scm"),
    example!("labyrinthe", ".wld", ".gvr"),
    example!("dedale", ".wld", ".scm"),
];
