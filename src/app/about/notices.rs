//! The notices, to be read. They are wrapped by counting letters of one width, so that only the
//! rows in sight are ever laid out.

use egui::{Align, FontId, Key, Label, Layout, RichText, ScrollArea, Ui, style::ScrollAnimation};

use crate::app::widgets::small_button;
use crate::draw::{Look, strong_family};

/// A paragraph to a line. `# ` starts a part, and `## ` an entry.
const TEXT: &str = include_str!("../../../NOTICES.txt");
const LETTER_SIZE: f32 = 12.5;
const ROW_HEIGHT: f32 = 18.0;
const SCROLL_BAR_WIDTH: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Part,
    Entry,
    Text,
}

#[derive(Default)]
pub struct Notices {
    /// What the rows were wrapped to.
    columns: usize,
    rows: Vec<(Kind, &'static str)>,
    is_copied: bool,
}

impl Notices {
    pub fn show(&mut self, ui: &mut Ui, look: &Look, height: f32) {
        let top = ui.cursor().top();
        self.offer_copy(ui, look);
        ui.separator();
        let height = (height - (ui.cursor().top() - top)).max(ROW_HEIGHT);

        let font = FontId::monospace(LETTER_SIZE);
        let letter = ui.fonts_mut(|fonts| fonts.glyph_width(&font, 'm'));
        let columns = (((ui.available_width() - SCROLL_BAR_WIDTH) / letter) as usize).max(1);
        if columns != self.columns {
            (self.columns, self.rows) = (columns, rows(TEXT, columns));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        // A selection could not outlast its rows' going out of sight.
        ui.style_mut().interaction.selectable_labels = false;
        let area = ScrollArea::vertical().auto_shrink(false);
        let area = area.max_height(height).min_scrolled_height(height);
        area.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, in_sight| {
            scroll_by_keys(ui, height, ROW_HEIGHT * self.rows.len() as f32);
            for &(kind, words) in &self.rows[in_sight] {
                row(ui, look, kind, words);
            }
        });
    }

    fn offer_copy(&mut self, ui: &mut Ui, look: &Look) {
        let key = if self.is_copied {
            "share-copied"
        } else {
            "about-copy"
        };
        let about = RichText::new(look.lang.text("about-notices-hold"));
        let (_, copy) = egui::Sides::new().spacing(8.0).shrink_left().wrap().show(
            ui,
            |ui| ui.label(about.size(14.0).weak()),
            |ui| small_button(ui, look, key),
        );
        if copy.clicked() {
            ui.copy_text(TEXT.to_owned());
            self.is_copied = true;
        }
    }
}

fn row(ui: &mut Ui, look: &Look, kind: Kind, words: &str) {
    let (_, place) = ui.allocate_space(egui::vec2(ui.available_width(), ROW_HEIGHT));
    if words.is_empty() {
        return;
    }
    let (palette, letters) = (look.palette(), FontId::monospace(LETTER_SIZE));
    let (font, colour) = match kind {
        Kind::Part => (FontId::new(15.0, strong_family()), palette.ink),
        Kind::Entry => (letters, palette.accent),
        Kind::Text => (letters, palette.ink),
    };
    let builder = egui::UiBuilder::new().max_rect(place);
    ui.new_child(builder.layout(Layout::top_down(Align::Min)))
        .add(Label::new(RichText::new(words).font(font).color(colour)).extend());
}

fn scroll_by_keys(ui: &Ui, in_sight: f32, whole: f32) {
    let page = (in_sight - ROW_HEIGHT).max(ROW_HEIGHT);
    for (up, down, distance) in [
        (Key::ArrowUp, Key::ArrowDown, 3.0 * ROW_HEIGHT),
        (Key::PageUp, Key::PageDown, page),
        (Key::Home, Key::End, whole),
    ] {
        let times = ui.input(|input| input.num_presses(up) as f32 - input.num_presses(down) as f32);
        if times != 0.0 {
            ui.scroll_with_delta_animation(
                egui::vec2(0.0, times * distance),
                ScrollAnimation::none(),
            );
        }
    }
}

fn rows(text: &str, columns: usize) -> Vec<(Kind, &str)> {
    let mut rows = Vec::new();
    for line in text.lines() {
        let (kind, mut rest) = match line.split_once(' ') {
            Some(("#", title)) => (Kind::Part, title),
            Some(("##", title)) => (Kind::Entry, title),
            _ => (Kind::Text, line),
        };
        while let Some((limit, next)) = rest.char_indices().nth(columns) {
            let space = rest[..limit + next.len_utf8()].rfind(' ');
            let (row, after) = rest.split_at(space.filter(|at| *at > 0).unwrap_or(limit));
            rows.push((kind, row));
            rest = after.trim_start();
        }
        rows.push((kind, rest));
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_letter_within_any_width() {
        let text = "# Año\n\n## año 1.0\n© 2020 Kądziołka,  https://example.org/a/long/address\n#1";
        let letters = "Añoaño1.0©2020Kądziołka,https://example.org/a/long/address#1";
        for columns in 1..70 {
            let rows = rows(text, columns);
            assert!(rows.iter().all(|(_, it)| it.chars().count() <= columns));
            let kept = rows.iter().flat_map(|(_, it)| it.split_whitespace());
            assert_eq!(kept.collect::<String>(), letters);
        }
        assert_eq!(
            rows("## one two three", 7),
            [(Kind::Entry, "one two"), (Kind::Entry, "three")]
        );
    }
}
