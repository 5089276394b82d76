//! The numbers by which pupils know the exercises of a course.

/// The starts of the ids if they count from 1, as `1`, `2`, `2a`, `3` do. Otherwise the ranks.
pub(super) fn of(ids: &[&str]) -> Vec<String> {
    let starts: Option<Vec<_>> = ids.iter().map(|id| start(id)).collect();
    let follows = |pair: &[(usize, &str)]| pair[0] < pair[1] && pair[1].0 - pair[0].0 <= 1;
    let counts =
        |starts: &Vec<_>| starts.first() == Some(&(1, "")) && starts.windows(2).all(follows);
    match starts.filter(counts) {
        Some(starts) => starts.iter().map(|(number, letter)| format!("{number}{letter}")).collect(),
        None => (1..=ids.len()).map(|rank| rank.to_string()).collect(),
    }
}

/// The number that starts an id, and the lone letter after it if there is one.
fn start(id: &str) -> Option<(usize, &str)> {
    let word = id.split(|sign: char| !sign.is_ascii_alphanumeric()).next()?;
    let digits = word.trim_end_matches(|letter: char| letter.is_ascii_lowercase());
    let letter = Some(&word[digits.len()..]).filter(|letters| letters.len() == 1);
    Some((digits.parse().ok()?, letter.unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn ids_give_the_labels_only_when_they_count_from_one() {
        for (ids, labels) in [
            (&["01-a", "02-b", "02a-c", "02b-d", "3"][..], &["1", "2", "2a", "2b", "3"][..]),
            (&["2-pas", "10-couloir"], &["1", "2"]),
            (&["1-a", "1-b", "2-c"], &["1", "2", "3"]),
            (&["1-a", "1a-b", "fleurs"], &["1", "2", "3"]),
        ] {
            assert_eq!(super::of(ids), labels);
        }
    }
}
