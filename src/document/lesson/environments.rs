//! LaTeX's environments for a whole display, as those that go inside a formula. Nothing is numbered.

use std::borrow::Cow;

use crate::text::tex::{argument, tokens};

/// Each, without its star, with what it becomes and what that takes after its name.
const DISPLAYS: [(&str, &str, &str); 9] = [
    ("align", "aligned", ""),
    ("alignat", "aligned", ""),
    ("flalign", "aligned", ""),
    ("split", "aligned", ""),
    ("eqnarray", "array", "{rcl}"),
    ("gather", "gathered", ""),
    ("multline", "gathered", ""),
    ("equation", "gathered", ""),
    ("displaymath", "gathered", ""),
];

fn display(name: &str) -> Option<(&'static str, &'static str, &'static str)> {
    let name = name.trim_end_matches('*');
    DISPLAYS.into_iter().find(|it| it.0 == name)
}

pub fn is_display_environment(name: &str) -> bool {
    display(name).is_some()
}

pub fn as_inner(source: &str) -> Cow<'_, str> {
    if ![r"\begin", r"\label", r"\tag"]
        .iter()
        .any(|it| source.contains(it))
    {
        return source.into();
    }
    let (all, mut tex) = (tokens(source), String::new());
    let mut rest = &all[..];
    while let [token, after @ ..] = rest {
        rest = after;
        let is_starred = *token == r"\tag" && rest.first() == Some(&"*");
        let takes_argument = [r"\begin", r"\end", r"\label", r"\tag"].contains(token);
        let group = if takes_argument {
            argument(&rest[usize::from(is_starred)..])
        } else {
            &[]
        };
        let text = group.concat();
        match (*token, display(text.trim().trim_matches(['{', '}']))) {
            (r"\begin", Some((name, inner, columns))) => {
                tex.extend([r"\begin{", inner, "}", columns]);
                rest = &rest[group.len()..];
                if name == "alignat" {
                    rest = &rest[argument(rest).len()..];
                }
                continue;
            }
            (r"\end", Some((_, inner, _))) => tex.extend([r"\end{", inner, "}"]),
            (r"\label" | r"\nonumber" | r"\notag", _) => {}
            (r"\tag", _) if is_starred => tex.extend([r"\quad\text{", &text, "}"]),
            (r"\tag", _) => tex.extend([r"\quad\text{(", &text, ")}"]),
            _ => {
                tex += token;
                continue;
            }
        }
        rest = &rest[usize::from(is_starred) + group.len()..];
    }
    tex.into()
}
