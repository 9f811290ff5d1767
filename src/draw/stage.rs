//! The stage, where a page's figures and tables stand, and the headline over it.

use std::collections::BTreeMap;

use egui::{Context, Rect, Sense, Shape, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::layout::{self, Exhibit, Fit};
use super::table::TableText;
use super::{Block, Gesture, Look, Type, figure};
use crate::scene::{Bounds, Figure, Mood, Note, Page, Role, Span};
use crate::text::Message;

const GUTTER: f32 = 12.0;
/// About what a figure's title and its axes take.
const TITLE_HEIGHT: f32 = 22.0;
const AXES_SIZE: Vec2 = vec2(46.0, 26.0);
const ENLARGE_BUTTON: f32 = 28.0;

pub fn stage(
    ui: &mut Ui,
    look: &Look,
    mut rect: Rect,
    page: &Page,
    zoom: &BTreeMap<String, Bounds>,
) -> Option<Gesture> {
    // In the window, the controls show them.
    if let Some(givens) = page.givens(look.lang).filter(|_| !look.live) {
        let style = Type::new(16.0, look.palette().ink);
        let line = Block::new(ui, look, givens, style, rect.width());
        rect.max.y -= line.size.y + GUTTER * look.scale;
        let at = rect.center_bottom() + vec2(-line.size.x / 2.0, GUTTER * look.scale);
        line.show_at(ui, look, at);
    }
    let tables = page.tables.iter().filter(|table| table.is_on_stage);
    let tables: Vec<_> = tables
        .map(|it| TableText::new(ui, look, it, rect))
        .collect();
    let of_table = |table: &TableText| Exhibit {
        role: Role::Support,
        fit: Fit::Size(table.size_wanted() * look.scale),
        border: Vec2::splat(GUTTER * look.scale),
    };
    let of_figures = page.figures.iter().map(|it| exhibit(it, look));
    let exhibits: Vec<_> = of_figures.chain(tables.iter().map(of_table)).collect();
    let half_gutter = GUTTER * look.scale / 2.0;
    let panes = remembered_panes(ui, &exhibits, rect.expand(half_gutter));

    let mut gesture = None;
    for ((index, id), pane) in page.exhibits().enumerate().zip(panes) {
        let is_shared = exhibits.len() > 1;
        let pane = if is_shared {
            exhibits[index].trimmed(pane)
        } else {
            pane
        };
        let pane = pane.shrink(half_gutter);
        if !pane.is_positive() {
            continue;
        }
        match page.figures.get(index) {
            Some(it) => gesture = figure(ui, look, pane, it, zoom.get(id).copied()).or(gesture),
            None => tables[index - page.figures.len()].show(ui, look, pane),
        }
        if look.live && !look.touch && (is_shared || page.is_enlarged) {
            let name = match (page.is_enlarged, page.figures.get(index)) {
                (true, _) => Message::new("show-all-figures"),
                (_, Some(_)) => Message::new("enlarge-figure").with("number", index + 1),
                (_, None) => Message::new("enlarge-table"),
            };
            if enlarge_button(ui, look, pane, id, &name, page.is_enlarged) {
                gesture = Some(Gesture::Enlarge((!page.is_enlarged).then_some(id)));
            }
        }
    }
    gesture
}

fn exhibit(figure: &Figure, look: &Look) -> Exhibit {
    let title = figure.title.as_ref().map_or(0.0, |_| TITLE_HEIGHT);
    let axes = figure.axes.as_ref().map_or(Vec2::ZERO, |_| AXES_SIZE);
    Exhibit {
        role: figure.role,
        fit: if figure.equal_aspect && figure.axes.is_none() {
            Fit::Exact(figure.aspect)
        } else {
            Fit::About(figure.aspect)
        },
        border: (axes + vec2(GUTTER, GUTTER + title)) * look.scale,
    }
}

/// The search takes longer than a frame should, so its last few answers are kept: a drag goes back
/// and forth between a few questions, as figures come and go.
fn remembered_panes(ui: &Ui, exhibits: &[Exhibit], stage: Rect) -> Vec<Rect> {
    const KEPT: usize = 16;
    ui.data_mut(|data| {
        let known: &mut Vec<(Vec<Exhibit>, Rect, Vec<Rect>)> =
            data.get_temp_mut_or_default(egui::Id::NULL);
        if let Some((.., panes)) = known.iter().find(|it| it.0 == exhibits && it.1 == stage) {
            return panes.clone();
        }
        let panes = layout::panes(exhibits, stage);
        known.insert(0, (exhibits.to_vec(), stage, panes.clone()));
        known.truncate(KEPT);
        panes
    })
}

/// Two corners that point apart, or together once enlarged. To leave the stage to the figures, it
/// shows only while its pane is pointed at or it has the focus. Says whether it was pressed.
fn enlarge_button(ui: &Ui, look: &Look, pane: Rect, id: &str, name: &Message, is_on: bool) -> bool {
    let name = name.text(look.lang);
    let corner = pane.right_top() - vec2(ENLARGE_BUTTON, 0.0);
    let rect = Rect::from_min_size(corner, Vec2::splat(ENLARGE_BUTTON));
    let response = ui.interact(rect, ui.scope_id().with(("enlarge", id)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &name));
    let is_pointed_at = ui.rect_contains_pointer(pane) && ui.dragged_id().is_none();
    if !(is_on || is_pointed_at || response.has_focus()) {
        return response.clicked();
    }
    let (colour, paper) = (look.palette().accent, look.palette().paper);
    let edge = (if response.has_focus() { 2.0 } else { 1.0 }, colour);
    ui.painter()
        .rect(rect, 6.0, paper, edge, egui::StrokeKind::Inside);
    for outward in [vec2(1.0, -1.0), vec2(-1.0, 1.0)] {
        let (reach, arm) = if is_on { (1.5, 5.0) } else { (6.0, -5.0) };
        let tip = rect.center() + outward * reach;
        let [across, down] = [Vec2::X, Vec2::Y].map(|axis| tip + outward * axis * arm);
        ui.painter()
            .add(Shape::line(vec![across, tip, down], (1.6, colour)));
    }
    response.on_hover_text(name).clicked()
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
