use serde::{Deserialize, Serialize};

macro_rules! categories {
    ($($(#[$doc:meta])* $name:ident = $symbol:literal, $word:literal;)*) => {
        /// What a thing is, to an actor who looks at it. In JSON, its GAL symbol.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Category {
            $($(#[$doc])* #[serde(rename = $symbol)] $name,)*
        }

        impl Category {
            /// Every category, in the order in which a variable tries them.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// How GAL writes it, such as `P` or `@`.
            pub fn symbol(self) -> &'static str {
                [$($symbol),*][self as usize]
            }

            /// The Bambin word, such as `danger`.
            pub fn word(self) -> &'static str {
                [$($word),*][self as usize]
            }
        }
    };
}

categories! {
    /// The turtle.
    Turtle = "@", "tortue";
    /// An entity, or the turtle, of another team.
    Adversary = "A", "adversaire";
    /// An entity, or the turtle, of the same team.
    Team = "T", "equipier";
    /// The other side's player: the turtle of another team, or what a scene says.
    Rival = "#", "rival";
    /// Entering its cell costs one life.
    Danger = "D", "danger";
    /// A gate, which can be walked on.
    Gate = "G", "passage";
    /// It stops a move, and a jump may land on it or clear it.
    Jumpable = "J", "haie";
    /// Entering its cell costs one life.
    Missile = "M", "missile";
    /// A wall, an edge or something solid that no jump clears.
    Obstacle = "O", "obstacle";
    /// What can be picked up. Objects are this unless a scene says otherwise.
    Pickable = "P", "prenable";
    /// A clue.
    Clue = "C", "indice";
    /// An icon.
    Icon = "I", "icone";
    /// A tool.
    Util = "U", "outil";
    /// Free for a scene to use.
    Qube = "Q", "q";
    /// Free for a scene to use.
    Xics = "X", "x";
    /// Free for a scene to use.
    Ygre = "Y", "y";
    /// Free for a scene to use.
    Zedd = "Z", "z";
    /// A source of energy.
    Power = "Power", "recharge";
    /// Any actor, and objects that a blow destroys.
    Killable = "K", "fragile";
    /// What a push can shift. An object given this category is solid.
    Moveable = "Moveable", "poussable";
    /// Any object but an obstacle.
    Stuff = "Stuff", "objet";
    /// An empty cell.
    Void = "V", "vide";
    /// Anything but an empty cell.
    Anything = "_", "tout";
}

impl Category {
    /// Whether a scene can give it to an object or an entity. The others follow from the rules.
    pub fn can_be_given(self) -> bool {
        use Category::{Adversary, Anything, Stuff, Team, Turtle, Void};
        !matches!(self, Turtle | Adversary | Team | Stuff | Void | Anything)
    }

    /// Whether an object that was given `own` is in this category.
    pub(crate) fn includes(self, own: Self) -> bool {
        match self {
            Self::Anything => true,
            Self::Stuff => own != Self::Obstacle,
            Self::Moveable => matches!(own, Self::Moveable | Self::Pickable),
            _ => self == own,
        }
    }

    /// Whether an actor who was given `own` is in this category, teams aside.
    pub(crate) fn includes_actor(self, own: Option<Self>) -> bool {
        match self {
            Self::Killable | Self::Anything => true,
            Self::Moveable => own != Some(Self::Obstacle),
            _ => own == Some(self),
        }
    }

    /// Whether an object of this category leaves no room for anyone on its cell.
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Obstacle | Self::Moveable)
    }
}
