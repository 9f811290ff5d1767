//! Splitting TeX. Nothing is dropped, not even a space, so the pieces can be joined again.

/// Commands, and otherwise single characters.
pub fn each_token(mut source: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut characters = source.chars();
        let length = match characters.next()? {
            '\\' => match characters.next() {
                Some(next) if next.is_ascii_alphabetic() => {
                    2 + characters.take_while(char::is_ascii_alphabetic).count()
                }
                next => 1 + next.map_or(0, char::len_utf8),
            },
            first => first.len_utf8(),
        };
        let (token, rest) = source.split_at(length);
        source = rest;
        Some(token)
    })
}

pub fn tokens(source: &str) -> Vec<&str> {
    each_token(source).collect()
}

/// The tokens of the next group or single token, with any spaces before it.
pub fn argument<'a, 'b>(tokens: &'a [&'b str]) -> &'a [&'b str] {
    let mut depth = 0;
    let last = tokens.iter().position(|&token| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth <= 0 && token != " "
    });
    last.map_or(tokens, |last| &tokens[..=last])
}
