use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Longer words are no typing slips, and would be slow to compare.
const LONGEST_SLIP: usize = 64;

/// `répéter` as `repeter`, whether its accents are composed or not.
pub fn without_accents(word: &str) -> String {
    word.nfd().filter(|letter| !is_combining_mark(*letter)).collect()
}

/// The text with each accent joined to its letter. Some systems write them apart.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// The candidate that `word` is most likely a slip for, if any is close. The first one wins a tie.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > LONGEST_SLIP {
        return None;
    }
    let plain = |word: &str| without_accents(&word.to_lowercase());
    let word = plain(word);
    let tolerance = word.chars().count() / 3;
    candidates
        .into_iter()
        .filter(|candidate| candidate.len() <= LONGEST_SLIP)
        .map(|candidate| (strsim::osa_distance(&word, &plain(candidate)), candidate))
        .filter(|(distance, _)| *distance <= tolerance)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}
