//! Undoing what pasting does to text without showing it.

/// Each combining accent, with the letters that take it and what they become. The font has only those.
const ACCENTS: [(char, &str, &str); 6] = [
    ('\u{300}', "aeiouAEIOU", "àèìòùÀÈÌÒÙ"),
    ('\u{301}', "aeiouAEIOU", "áéíóúÁÉÍÓÚ"),
    ('\u{302}', "aeiouAEIOU", "âêîôûÂÊÎÔÛ"),
    ('\u{303}', "anoANO", "ãñõÃÑÕ"),
    ('\u{308}', "aeiouAEIOU", "äëïöüÄËÏÖÜ"),
    ('\u{327}', "cC", "çÇ"),
];

/// The same lines with accents joined to their letters, nothing invisible, and no-break spaces only
/// after a number in a sentence. Elsewhere one would spoil a heading, or keep a line from wrapping.
pub fn tidied(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for line in text.lines() {
        let mut has_words = false;
        for character in line.trim_end().chars() {
            has_words |= character.is_alphabetic();
            match character {
                '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => {}
                '\u{a0}' | '\u{202f}' if !has_words || !tidy.ends_with(char::is_numeric) => {
                    tidy.push(' ');
                }
                _ => match tidy
                    .chars()
                    .next_back()
                    .and_then(|letter| joined(letter, character))
                {
                    Some(accented) => {
                        tidy.pop();
                        tidy.push(accented);
                    }
                    None => tidy.push(character),
                },
            }
        }
        // Two spaces at its end break a line.
        if line.ends_with("  ") && !line.trim().is_empty() && !tidy.ends_with('\\') {
            tidy += "  ";
        }
        tidy.push('\n');
    }
    tidy
}

fn joined(letter: char, accent: char) -> Option<char> {
    let (_, plain, accented) = ACCENTS.iter().find(|(known, ..)| *known == accent)?;
    accented.chars().nth(plain.find(letter)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_text_reads_as_it_looks() {
        assert_eq!(
            tidied("##\u{a0}Pen\u{303}o\u{301}n\u{a0}\n\u{200b}1.\u{a0}mide\u{a0}8\u{a0}m"),
            "## Peñón\n1. mide 8\u{a0}m\n"
        );
    }
}
