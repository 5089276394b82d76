//! How close a typed word is to a known one, by its letters and by its sound in French.

/// Longer words are no typing slips, and would be slow to compare.
pub(super) const LONGEST_WORD: usize = 64;

/// The first that matches is replaced.
const SOUNDS: [(&str, &str); 17] = [
    ("eau", "o"),
    ("au", "o"),
    ("oeu", "e"),
    ("eu", "e"),
    ("ai", "e"),
    ("ei", "e"),
    ("en", "an"),
    ("ph", "f"),
    ("qu", "k"),
    ("ch", "ʃ"),
    ("ce", "se"),
    ("ci", "si"),
    ("ge", "je"),
    ("c", "k"),
    ("z", "s"),
    ("y", "i"),
    ("h", ""),
];

/// Silent letters, and the endings of a verb.
const ENDINGS: [&str; 12] = ["dre", "ons", "ds", "er", "ez", "es", "re", "e", "s", "t", "d", "x"];

/// A typed word, without accents.
pub(super) struct Typed {
    plain: String,
    sound: String,
}

impl Typed {
    pub(super) fn new(name: &str) -> Self {
        let plain = bambin_messages::without_accents(name).replace('œ', "oe").replace('_', "-");
        let plain = plain.strip_prefix("l'").unwrap_or(&plain).to_owned();
        Self { sound: sound(&plain), plain }
    }

    pub(super) fn plain(&self) -> &str {
        &self.plain
    }

    /// How many letters are wrong, if few enough for a slip. `known` has no accents.
    pub(super) fn slips(&self, known: &str) -> Option<u32> {
        let (typed, length) = (&self.plain, self.plain.len().min(known.len()));
        // Two short words that differ by two letters, as `danser` and `lancer` do, are two words.
        let most = match length {
            _ if typed.as_bytes().first() != known.as_bytes().first() => 1,
            0..=6 => 1,
            7..=11 => 2,
            _ => 3,
        };
        if typed.len().abs_diff(known.len()) > most || length > LONGEST_WORD {
            return None;
        }
        // One slip leaves the first or the last letter as it was, except in `is` for `si`.
        if most == 1 && length > 2 && !shares_an_end(typed, known) {
            return None;
        }
        let distance = strsim::osa_distance(typed, known);
        (distance <= most).then_some(distance as u32)
    }

    /// Whether a child who spells by ear, or who conjugates, would write one for the other.
    pub(super) fn sounds_like(&self, known: &str) -> bool {
        let is_comparable = self.plain.len().abs_diff(known.len()) <= 4 && self.sound.len() >= 3;
        is_comparable && shares_a_start(&self.plain, known) && self.sound == sound(known)
    }

    /// Whether it has an ending of French that the Scheme word lacks, as `liste` and `reverser` do.
    pub(super) fn is_french_for(&self, scheme: &str) -> bool {
        let endings = ["e", "es", "er", "ez", "ir", "re", "eur", "ai"];
        endings.iter().any(|end| self.plain.ends_with(end) && !scheme.ends_with(end))
    }
}

fn shares_an_end(one: &str, other: &str) -> bool {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    one.first() == other.first() || one.last() == other.last()
}

fn shares_a_start(one: &str, other: &str) -> bool {
    let is_hard = |word: &str| word.starts_with(['c', 'k', 'q', 's']);
    one.as_bytes().first() == other.as_bytes().first() || (is_hard(one) && is_hard(other))
}

fn sound(plain: &str) -> String {
    let parts = plain.split(|letter: char| !letter.is_alphanumeric());
    let mut sound = String::new();
    for part in parts.filter(|part| !["a", "la", "le"].contains(part)) {
        let ending = ENDINGS.iter().find(|end| part.ends_with(*end) && part.len() > end.len() + 1);
        let (mut rest, silent) = (part, ending.map_or(0, |end| end.len()));
        while rest.len() > silent {
            let first = rest.chars().next().map_or(0, char::len_utf8);
            let known = SOUNDS.iter().find(|(written, _)| rest.starts_with(written));
            let (written, heard) = known.copied().unwrap_or((&rest[..first], &rest[..first]));
            // The `e` of `ce` may be the silent ending.
            let heard = if rest.len() - written.len() < silent {
                &heard[..heard.chars().next().map_or(0, char::len_utf8)]
            } else {
                heard
            };
            if !sound.ends_with(heard) {
                sound += heard;
            }
            rest = &rest[written.len()..];
        }
    }
    sound
}

/// Whether two spellings differ only by hyphens, apostrophes and question marks.
pub(super) fn has_same_letters(one: &str, other: &str) -> bool {
    let is_letter = |byte: &u8| !b"-'?_".contains(byte);
    one.bytes().filter(is_letter).eq(other.bytes().filter(is_letter))
}
