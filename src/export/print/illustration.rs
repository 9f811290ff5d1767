//! A scene's figures among text.

use std::collections::BTreeMap;

use egui::{Rangef, Rect, Vec2, vec2};

use super::piece::{Piece, Setter};
use crate::document::lesson::Posed;
use crate::draw;
use crate::scene::{
    Bounds, Cache, Figure, Fill, Line, Mark, Page, Setup, Shape, Span, Text, Ticks, TimelineKind,
    Tone,
};
use crate::text::Lang;

/// An ordinary label is then 9.5 points on paper.
const FIGURE_SCALE: f32 = 0.8;
const BESIDE_TEXT: Vec2 = vec2(320.0, 232.0);
/// A figure that likes to be wider than this goes under its text.
const WIDEST_BESIDE: f32 = 2.1;
const ROW_HEIGHTS: Rangef = Rangef {
    min: 140.0,
    max: 240.0,
};
const SHARED_STAGE_HEIGHT: f32 = 310.0;

#[derive(Clone)]
pub struct Illustrated {
    pub page: Page,
    zoom: BTreeMap<String, Bounds>,
    /// Whether it only illustrates words that say it all, and so may be small.
    is_sketch: bool,
    pub is_blank: bool,
}

impl Illustrated {
    pub async fn of(setup: &Setup) -> Self {
        Self {
            page: setup.page_in_slices(&mut Cache::default()).await,
            zoom: setup.view.zoom.clone(),
            is_sketch: false,
            is_blank: false,
        }
    }

    /// For a step without a scene.
    pub fn blank(&mut self) {
        let page = &mut self.page;
        (page.figures, page.tables, page.steps) = Default::default();
        (page.readouts, page.notes) = Default::default();
        self.is_blank = true;
    }

    /// For a worksheet. A lesson's own question keeps the figures that it was written for.
    pub async fn asking(posed: &Posed, lang: Lang) -> Self {
        let mut setup = posed.step.setup.clone();
        // Where things have got to may be the answer, and could be measured.
        if let Some(timeline) = setup.scene.timeline.as_ref().filter(|_| posed.is_skill)
            && matches!(timeline.kind, TimelineKind::Clock { .. })
        {
            setup.values.set(timeline.field, 0.0);
        }
        let mut it = Self::of(&setup).await;
        if !posed.step.has_scene {
            it.blank();
        } else if posed.is_skill {
            it.keep_leading();
            it.is_sketch = true;
            it.page.figures.retain(shows_something);
            it.page.figures.iter_mut().for_each(take_scales_off);
            if let Some(answer) = posed.solved.number {
                it.page.hide_number(answer, &posed.words(), lang);
            }
        }
        let marks = it.page.figures.iter_mut().flat_map(|it| &mut it.marks);
        marks.for_each(darken);
        it
    }

    pub fn keep_leading(&mut self) {
        if let Some(leading) = self.page.turns().first() {
            self.page.enlarge(leading);
        }
    }

    /// Paper has no controls to show them.
    pub fn givens(&self, lang: Lang) -> Vec<Span> {
        if self.is_blank {
            return Vec::new();
        }
        self.page.all_givens(lang)
    }

    /// Its size, if it is narrow enough to stand beside text.
    pub fn size_beside(&self) -> Option<Vec2> {
        let is_narrow = match (&self.page.figures[..], self.page.turns().len()) {
            ([only], 1) => self.is_sketch || only.aspect <= WIDEST_BESIDE,
            ([twin, _], 1) => self.is_sketch || twin.axes.is_none() && twin.aspect > WIDEST_BESIDE,
            _ => false,
        };
        is_narrow.then_some(BESIDE_TEXT)
    }

    /// Its size under text. That has no height if there is nothing to show.
    pub fn size_under(&self, width: f32) -> Vec2 {
        let height = match (self.page.turns().len(), self.page.figures.first()) {
            (0, _) => 0.0,
            (1, Some(first)) => {
                ROW_HEIGHTS.clamp(width / self.page.figures.len() as f32 / first.aspect)
            }
            _ if self.page.exhibits().count() == 2 => ROW_HEIGHTS.max,
            _ => SHARED_STAGE_HEIGHT,
        };
        vec2(width, height.round())
    }

    pub fn piece(&self, setter: &Setter, size: Vec2) -> Piece {
        let (look, Self { mut page, zoom, .. }) = (setter.look.scaled(FIGURE_SCALE), self.clone());
        // Otherwise the stage would add the givens, of which a skill's answer may be one.
        page.hides_answers = false;
        Piece::new(size, vec![Rangef::new(0.0, size.y)], move |ui, at| {
            draw::stage(ui, &look, Rect::from_min_size(at, size), &page, &zoom);
        })
    }
}

/// Hiding can leave a graph with nothing but its guides.
fn shows_something(figure: &Figure) -> bool {
    let is_curve = |mark: &Mark| matches!(&mark.shape, Shape::Path(points) if points.len() > 2);
    figure.axes.is_none() || figure.equal_aspect || figure.marks.iter().any(is_curve)
}

/// With numbered edges and a grid, an answer could be read off instead of worked out.
fn take_scales_off(figure: &mut Figure) {
    // Bare edges round a plane would pass for its axes. Only which way is up needs saying.
    if let Some([_, y]) = figure.axes.take_if(|_| figure.equal_aspect)
        && let Some(Text::Phrase(way)) = y.label.filter(|_| figure.y_down)
    {
        figure.title.get_or_insert(way);
    }
    for axis in figure.axes.iter_mut().flatten() {
        axis.ticks = Ticks::None;
    }
}

/// A photocopier drops what is pale, or blotches it. So a pale ground goes, and every other shape
/// gets an edge that can be seen.
fn darken(mark: &mut Mark) {
    let is_pale = mark.ghost || mark.tone == Tone::Faint;
    if mark.tone == Tone::Faint && mark.fill != Fill::None {
        mark.fill = Fill::None;
    } else if mark.ghost && mark.fill == Fill::Solid && !matches!(mark.shape, Shape::Dot(..)) {
        mark.fill = Fill::Tint;
    }
    if is_pale {
        (mark.ghost, mark.tone) = (false, Tone::Muted);
    }
    mark.line = match mark.line {
        Line::None if mark.fill == Fill::Tint => Line::Thin,
        Line::Medium | Line::Thick if is_pale => Line::Thin,
        Line::Dashed | Line::Dotted if is_pale => Line::Guide,
        line => line,
    };
}
