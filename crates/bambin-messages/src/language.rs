use crate::signature::FILE_COUNT;

/// Defines [`Language`] from each variant and the tag that names its folder in `locales/`.
macro_rules! languages {
    ($($(#[$attribute:meta])* $variant:ident $tag:literal,)+) => {
        /// The language of messages and help. The words of a program are French in every one.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = concat!(stringify!($variant), ", whose tag is `", $tag, "`.")]
            $(#[$attribute])*
            $variant,)+
        }

        impl Language {
            /// Every language.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its tag, such as `fr`.
            pub fn tag(self) -> &'static str {
                match self {
                    $(Self::$variant => $tag,)+
                }
            }

            /// The texts of its Fluent files.
            pub(crate) fn files(self) -> &'static [&'static str; FILE_COUNT] {
                match self {
                    $(Self::$variant => &include!(concat!(env!("OUT_DIR"), "/", $tag, ".rs")),)+
                }
            }
        }
    };
}

languages! {
    #[default] French "fr",
    English "en",
}

impl Language {
    /// The language of a tag such as `fr`, `en-GB` or `fr_FR.UTF-8`.
    ///
    /// ```
    /// use bambin_messages::Language;
    ///
    /// assert_eq!(Language::from_tag("en-GB"), Some(Language::English));
    /// assert_eq!(Language::from_tag("tlh"), None);
    /// ```
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        Self::ALL.iter().copied().find(|known| primary.eq_ignore_ascii_case(known.tag()))
    }
}
