/// The language of messages and help. The words of a program are French in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// French, which says "tu".
    #[default]
    French,
    /// English.
    English,
}

impl Language {
    /// The language of a tag such as `fr`, `en-GB` or `fr_FR.UTF-8`.
    ///
    /// ```
    /// use bambin::Language;
    ///
    /// assert_eq!(Language::from_tag("en-GB"), Some(Language::English));
    /// assert_eq!(Language::from_tag("de"), None);
    /// ```
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        [Self::French, Self::English]
            .into_iter()
            .find(|known| primary.eq_ignore_ascii_case(known.tag()))
    }

    /// `fr` or `en`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::French => "fr",
            Self::English => "en",
        }
    }
}
