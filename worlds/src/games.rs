/// A scene to play with the keyboard. It is one file in the `games` folder.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Game {
    /// The name, such as `invasion`.
    pub name: &'static str,
    /// The title, in French.
    pub title: &'static str,
    /// The name of the scene's file.
    pub file: &'static str,
    /// The text of that file.
    pub scene: &'static str,
}

macro_rules! game {
    ($name:literal, $title:literal) => {
        Game {
            name: $name,
            title: $title,
            file: concat!($name, ".scm"),
            scene: include_str!(concat!("../games/", $name, ".scm")),
        }
    };
}

/// Three short games, the easiest first.
pub const GAMES: &[Game] = &[
    game!("poulailler", "Le poulailler"),
    game!("invasion", "L'invasion"),
    game!("chateau", "Le château"),
];
