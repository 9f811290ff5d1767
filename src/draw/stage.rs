//! The stage, where a page's figures and tables stand, and the headline over it.

use std::collections::BTreeMap;

use egui::{Context, Rect, Ui, pos2};

use super::table::table;
use super::{Block, Gesture, Look, Type, figure};
use crate::scene::{Bounds, Mood, Note, Page, Pane, Span};

const GUTTER: f32 = 12.0;
/// From this ratio of width to height on, figures take their low panes.
const LOW_STAGE: f32 = 1.75;
/// The same for a stage with fewer points of height than this, at the scale of its text.
const CRAMPED_STAGE: (f32, f32) = (1.4, 420.0);

pub fn stage(
    ui: &mut Ui,
    look: &Look,
    rect: Rect,
    page: &Page,
    zoom: &BTreeMap<String, Bounds>,
) -> Option<Gesture> {
    let half_gutter = GUTTER * look.scale / 2.0;
    let whole = rect.expand(half_gutter);
    let place = |Pane { x, y }: Pane| {
        let pane = Rect::from_min_max(
            whole.lerp_inside([x[0], y[0]]),
            whole.lerp_inside([x[1], y[1]]),
        );
        Some(pane.shrink(half_gutter)).filter(Rect::is_positive)
    };
    let (cramped_ratio, cramped_height) = CRAMPED_STAGE;
    let is_cramped = rect.height() / look.scale < cramped_height;
    let is_low = rect.aspect_ratio() >= if is_cramped { cramped_ratio } else { LOW_STAGE };
    let mut gesture = None;
    for it in &page.figures {
        let low_pane = it.low_pane.filter(|_| is_low);
        let shown = place(low_pane.unwrap_or(it.pane))
            .and_then(|pane| figure(ui, look, pane, it, zoom.get(it.id).copied()));
        gesture = gesture.or(shown);
    }
    for it in &page.tables {
        if let Some(pane) = it.pane.and_then(place) {
            table(ui, look, pane, it);
        }
    }
    gesture
}

/// Sets the sentence in a band of fixed height, smaller if it must be, so that the figures under
/// it do not move when its words change.
pub fn headline(ui: &mut Ui, look: &Look, band: Rect, headline: &Note) {
    let block = fitted(ui, look, band, headline);
    let at = pos2(band.left(), band.center().y - block.size.y / 2.0);
    block.show_at(ui, look, at);
}

fn fitted(ctx: &Context, look: &Look, band: Rect, note: &Note) -> Block<'static> {
    let spans = note_spans(note, look);
    let set = |size: f32| {
        let style = Type::new(size, look.mood_colour(note.mood)).strong();
        Block::new(ctx, look, spans.clone(), style, band.width())
    };
    let fitting = [19.0, 17.0, 15.5, 14.0]
        .into_iter()
        .map(set)
        .find(|it| it.size.y <= band.height());
    fitting.unwrap_or_else(|| set(12.5))
}

/// A note's words, after a sign of its mood for those who cannot tell the colours apart.
pub fn note_spans(note: &Note, look: &Look) -> Vec<Span> {
    let sign = match note.mood {
        Mood::Plain => None,
        Mood::Good => Some("✓ "),
        Mood::Bad => Some("✗ "),
    };
    let sign = sign.map(|sign| Span::Strong(sign.to_owned()));
    sign.into_iter()
        .chain(note.phrase.spans(look.lang))
        .collect()
}
