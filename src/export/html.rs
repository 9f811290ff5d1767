//! The web page with a link inside it, and the code that shows a link inside another page.

use std::ops::Range;

use crate::document::link::Link;
use crate::text::Message;

/// The page has this element once. What it holds is opened at the start.
const OPENING: [&str; 2] = [r#"<script id="opening" type="text/plain">"#, "</script>"];

/// The page, opening on the link instead of whatever it opened on. Users' text gets in only as a
/// fragment's letters, so it cannot be taken for markup.
///
/// # Errors
/// If `player` is not the page that `web/build` writes, or the link is beyond the limits.
pub fn web_page(player: &[u8], link: &Link) -> Result<Vec<u8>, Message> {
    let inside = opening(player).ok_or_else(|| Message::new("page-not-the-player"))?;
    let (before, after) = (&player[..inside.start], &player[inside.end..]);
    Ok([before, link.fragment_in_page()?.as_bytes(), after].concat())
}

/// What an exported page opens on.
///
/// # Errors
/// If it is another page, opens on nothing, or holds a link that cannot be read.
pub fn embedded_link(page: &[u8]) -> Result<Link, Message> {
    match opening(page).map(|inside| page[inside].trim_ascii()) {
        None | Some([]) => Err(Message::new("page-no-opening")),
        Some(fragment) => Link::read_in_page(&String::from_utf8_lossy(fragment)),
    }
}

/// `title` is what a screen reader calls the frame.
pub fn iframe(link: &str, title: &str) -> String {
    format!(
        concat!(
            r#"<iframe src="{}" title="{}" width="100%" height="640" style="border: 0" "#,
            r#"loading="lazy" allow="fullscreen; clipboard-write"></iframe>"#
        ),
        in_attribute(link),
        in_attribute(title)
    )
}

fn opening(page: &[u8]) -> Option<Range<usize>> {
    let find = |from: usize, tag: &str| {
        let mut windows = page[from..].windows(tag.len());
        Some(from + windows.position(|it| it == tag.as_bytes())?)
    };
    let start = find(0, OPENING[0])? + OPENING[0].len();
    Some(start..find(start, OPENING[1])?)
}

/// In ASCII, since the other page's encoding is not known.
pub(super) fn in_attribute(text: &str) -> String {
    let escaped = |it: char| match it {
        '&' | '"' | '\'' | '<' | '>' | '\u{80}'.. => format!("&#{};", u32::from(it)),
        _ => it.to_string(),
    };
    let visible = text.chars().filter(|it| !it.is_control());
    visible.map(escaped).collect()
}
