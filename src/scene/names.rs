//! Finding a thing by the name that someone typed.

use crate::text::Message;

/// Below this likeness a suggestion misleads more often than it helps.
const LEAST_LIKENESS: f64 = 0.5;

/// The name that `typed` is most likely a misspelling of.
pub fn nearest_name<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // The comparison is quadratic, and no name is this long.
    let typed: String = typed.trim().chars().take(64).collect();
    let typed = typed.to_lowercase();
    let likeness = |name: &str| {
        let last_part = name.rsplit('/').next().unwrap_or(name);
        [name, last_part]
            .map(|part| strsim::normalized_damerau_levenshtein(&typed, part))
            .into_iter()
            .fold(0.0, f64::max)
    };
    names
        .into_iter()
        .map(|name| (name, likeness(name)))
        .filter(|&(_, likeness)| likeness >= LEAST_LIKENESS)
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map(|(name, _)| name)
}

/// The item with that name, in any letter case.
///
/// # Errors
/// The message `unknown` (which takes `$name`), with the nearest name and all the allowed ones.
pub fn find_by_name<'a, T: Copy>(
    typed: &str,
    items: impl IntoIterator<Item = T>,
    name_of: impl Fn(T) -> &'a str,
    unknown: &'static str,
) -> Result<T, Message> {
    let mut names = Vec::new();
    for item in items {
        if name_of(item).eq_ignore_ascii_case(typed.trim()) {
            return Ok(item);
        }
        names.push(name_of(item));
    }
    let message = match nearest_name(typed, names.iter().copied()) {
        Some(nearest) => Message::new("unknown-name-near").with("nearest", nearest),
        None => Message::new("unknown-name"),
    };
    let shown: String = typed.chars().take(60).collect();
    Err(message
        .with("problem", Message::new(unknown).with("name", shown))
        .with("allowed", names.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_what_is_near() {
        let names = ["length", "x1", "catenary/rope"];
        assert_eq!(nearest_name("lenght", names), Some("length"));
        assert_eq!(nearest_name("Rope", names), Some("catenary/rope"));
        assert_eq!(nearest_name("colour", names), None);
    }
}
