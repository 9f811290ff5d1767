//! A figure's numbered edges.

use std::f64::consts::PI;

use egui::{Context, Painter, Rect, Shape, vec2};
use egui_plot::GridMark;

use super::lens::Lens;
use super::{Block, Look, Type};
use crate::math::{Exact, Point};
use crate::scene::{Axis, Span, Tex, Ticks, round_step, round_to};
use crate::text::{Lang, Numeral};

const NUMBER_SIZE: f32 = 13.0;
const NAME_SIZE: f32 = 15.0;
/// The least distance between ticks, across and up.
const SPACING: [f32; 2] = [72.0, 40.0];

/// The ticks of one axis in one view.
pub struct Scale {
    pub marks: Vec<GridMark>,
    ticks: Ticks,
}

impl Scale {
    /// For the x and y axes.
    pub fn both(axes: &[Axis; 2], lens: &Lens, look: &Look) -> [Self; 2] {
        let (bounds, grain) = (lens.bounds, lens.grain());
        let least = Point::new(
            grain.x * f64::from(SPACING[0] * look.scale),
            grain.y * f64::from(SPACING[1] * look.scale),
        );
        [
            Self::new(axes[0].ticks, [bounds.min.x, bounds.max.x], least.x),
            Self::new(axes[1].ticks, [bounds.min.y, bounds.max.y], least.y),
        ]
    }

    fn new(ticks: Ticks, [min, max]: [f64; 2], least_step: f64) -> Self {
        let doubled = |unit: f64| match least_step / unit {
            units if units > 1.0 => unit * round_step(units),
            units if units > 1.0 / 8.0 => unit * units.log2().ceil().exp2(),
            _ => round_step(least_step),
        };
        let step = match ticks {
            Ticks::None => f64::NAN,
            Ticks::Decimal => round_step(least_step),
            Ticks::Whole | Ticks::Powers(_) => round_step(least_step).max(1.0),
            Ticks::Every(unit) => doubled(unit),
            Ticks::Pi => doubled(PI),
        };
        let first = (min / step).ceil();
        let marks = (0..200)
            .map(|index| (first + f64::from(index)) * step + 0.0)
            .take_while(|value| *value <= max)
            .map(|value| GridMark {
                value,
                step_size: step,
            })
            .collect();
        Self { marks, ticks }
    }

    fn number(&self, mark: GridMark, lang: Lang) -> Span {
        let eighths = mark.step_size / PI * 8.0;
        let in_pi = Exact::ratio((mark.value / PI * 8.0).round() as i64, 8)
            .and_then(|multiple| multiple.checked_mul(&Exact::pi()))
            .filter(|_| self.ticks == Ticks::Pi && (eighths - eighths.round()).abs() < 1e-6);
        match (self.ticks, in_pi) {
            (Ticks::Powers(base), _) => {
                Span::Math(Tex::literal(&format!("{base}^{{{}}}", mark.value)))
            }
            (_, Some(multiple)) if mark.value.abs() < 1e9 => {
                Span::Words(Numeral::exact(&multiple).plain(lang))
            }
            _ => {
                let value = round_to(mark.value, mark.step_size);
                Span::Words(Numeral::full(value).plain(lang))
            }
        }
    }

    fn numbers(&self, ctx: &Context, look: &Look) -> impl Iterator<Item = (f64, Block<'static>)> {
        let style = Type::new(NUMBER_SIZE, look.palette().muted);
        self.marks.iter().map(move |mark| {
            let spans = vec![self.number(*mark, look.lang)];
            (
                mark.value,
                Block::new(ctx, look, spans, style, f32::INFINITY),
            )
        })
    }
}

/// The part of a pane that is left for the plot, given how wide the y axis's numbers are.
pub fn plot_rect(pane: Rect, axes: &[Axis; 2], numbers_width: f32, look: &Look) -> Rect {
    let room = |needed: bool, points: f32| if needed { points * look.scale } else { 0.0 };
    let below = room(axes[0].ticks != Ticks::None, 21.0) + room(axes[0].label.is_some(), 20.0);
    let above = room(axes[1].label.is_some(), 23.0).max(4.0);
    let left = room(axes[1].ticks != Ticks::None, 8.0) + numbers_width;
    Rect::from_min_max(pane.min + vec2(left, above), pane.max - vec2(2.0, below))
}

/// In coarse steps, so that the plot does not shift with every digit.
pub fn numbers_width(ctx: &Context, scale: &Scale, look: &Look) -> f32 {
    let notch = 18.0 * look.scale;
    let widest = scale
        .numbers(ctx, look)
        .fold(0.0, |most, (_, block)| block.size.x.max(most));
    (widest / notch).ceil().max(2.0) * notch
}

pub fn paint(
    painter: &Painter,
    look: &Look,
    pane: Rect,
    lens: &Lens,
    axes: &[Axis; 2],
    scales: &[Scale; 2],
) {
    let (ctx, rect, gap) = (painter.ctx(), lens.rect, 4.0 * look.scale);
    let corner = vec![rect.left_top(), rect.left_bottom(), rect.right_bottom()];
    painter.add(Shape::line(
        corner,
        (look.scale * look.theme.line_weight(), look.palette().edge),
    ));

    let centre = lens.bounds.centre();
    let mut taken_until = pane.left();
    for (x, block) in scales[0].numbers(ctx, look) {
        let left = lens.screen_from_plot(Point::new(x, centre.y)).x - block.size.x / 2.0;
        if left >= taken_until && left + block.size.x <= pane.right() {
            taken_until = left + block.size.x + 3.0 * gap;
            block.paint(painter, look, egui::pos2(left, rect.bottom() + gap / 2.0));
        }
    }
    for (y, block) in scales[1].numbers(ctx, look) {
        let top = lens.screen_from_plot(Point::new(centre.x, y)).y - block.size.y / 2.0;
        if top >= rect.top() - gap && top + block.size.y <= pane.bottom() {
            let left = rect.left() - 1.5 * gap - block.size.x;
            block.paint(painter, look, egui::pos2(left, top));
        }
    }

    let names = axes.each_ref().map(|axis| {
        let style = Type::new(NAME_SIZE, look.palette().muted);
        let spans = axis.label.as_ref()?.spans(look.lang);
        Some(Block::new(ctx, look, spans, style, f32::INFINITY))
    });
    let [x_name, y_name] = names;
    if let Some(name) = x_name {
        let at = pane.right_bottom() - name.size - vec2(gap, 0.0);
        name.paint(painter, look, at);
    }
    if let Some(name) = y_name {
        let left = (rect.left() - name.size.x / 2.0).max(pane.left());
        name.paint(painter, look, egui::pos2(left, pane.top()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(ticks: Ticks, range: [f64; 2], least_step: f64) -> Vec<String> {
        let scale = Scale::new(ticks, range, least_step);
        let text = |mark: &GridMark| {
            Span::join(&[scale.number(*mark, Lang::Spanish)], |tex| {
                tex.plain.clone()
            })
        };
        scale.marks.iter().map(text).collect()
    }

    #[test]
    fn ticks_fall_on_round_numbers() {
        assert_eq!(
            numbers(Ticks::Decimal, [-0.12, 0.35], 0.07),
            ["−0,1", "0", "0,1", "0,2", "0,3"]
        );
        assert_eq!(numbers(Ticks::Pi, [0.0, 3.2], 1.0), ["0", "π/2", "π"]);
        assert_eq!(
            numbers(Ticks::Every(90.0), [0.0, 400.0], 100.0),
            ["0", "180", "360"]
        );
        assert_eq!(
            numbers(Ticks::Powers(10), [-2.5, -0.5], 0.2),
            ["10^{-2}", "10^{-1}"]
        );
        assert!(numbers(Ticks::None, [0.0, 1.0], 0.1).is_empty());
    }
}
