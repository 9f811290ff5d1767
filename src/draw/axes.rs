//! A figure's numbered edges.

use std::f64::consts::PI;

use egui::{Context, Painter, Pos2, Rect, Shape, pos2, vec2};
use egui_plot::GridMark;

use super::viewport::Viewport;
use super::{Annotation, Block, Look, PlacedLabel, Type};
use crate::math::{Exact, Point};
use crate::scene::{Axis, Span, Tex, Ticks, Tone, round_step, round_to};
use crate::text::{Lang, Numeral};

const NUMBER_SIZE: f32 = 13.0;
const NAME_SIZE: f32 = 15.0;
const LINE: f32 = 21.0;
/// The least distance between ticks, across and up: in a small figure, and in a large one.
const SPACING: [[f32; 2]; 2] = [[44.0, 72.0], [20.0, 40.0]];

/// The ticks of one axis in one view.
pub struct Scale {
    pub marks: Vec<GridMark>,
    ticks: Ticks,
}

impl Scale {
    /// For the x and y axes.
    fn both(axes: &[Axis; 2], viewport: &Viewport, look: &Look) -> [Self; 2] {
        let (bounds, grain) = (viewport.bounds, viewport.grain());
        let spacing = |side: f32, [small, large]: [f32; 2]| {
            f64::from((side / 7.0).clamp(small * look.scale, large * look.scale))
        };
        let least = Point::new(
            grain.x * spacing(viewport.rect.width(), SPACING[0]),
            grain.y * spacing(viewport.rect.height(), SPACING[1]),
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
            // An eighth of twelve hours is no round number.
            Ticks::Every(unit)
                if doubled(unit) > 1.0 && doubled(unit).fract() != 0.0 && unit.fract() == 0.0 =>
            {
                round_step(least_step)
            }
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
        let in_pi = (self.ticks == Ticks::Pi && (eighths - eighths.round()).abs() < 1e-6)
            .then(|| Exact::ratio((mark.value / PI * 8.0).round() as i64, 8))
            .and_then(|multiple| multiple?.checked_mul(&Exact::pi()));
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

/// A figure's axes, laid out in its pane. A short name shares the numbers' margin, so that a small
/// graph keeps its room; a long one gets a line of its own.
pub struct Axes {
    pub viewport: Viewport,
    pub scales: [Scale; 2],
    pane: Rect,
    names: [Option<Block<'static>>; 2],
}

impl Axes {
    pub fn new(
        ctx: &Context,
        look: &Look,
        pane: Rect,
        axes: &[Axis; 2],
        viewport_in: impl Fn(Rect) -> Viewport,
    ) -> Self {
        let names = axes.each_ref().map(|axis| {
            let style = Type::new(NAME_SIZE, look.palette().muted);
            let spans = axis.label.as_ref()?.spans(look.lang);
            Some(Block::new(ctx, look, spans, style, f32::INFINITY))
        });
        let line = |needed: bool| if needed { LINE * look.scale } else { 0.0 };
        let is_long = |name: &Option<Block>| name.as_ref().is_some_and(|it| !is_short(it, look));
        let has_margin = |axis: &Axis| axis.ticks != Ticks::None || axis.label.is_some();
        let below =
            line(has_margin(&axes[0])) + line(is_long(&names[0]) && axes[0].ticks != Ticks::None);
        let above = line(is_long(&names[1])).max(4.0);
        let viewport_after = |left: f32| {
            viewport_in(Rect::from_min_max(
                pane.min + vec2(left, above),
                pane.max - vec2(2.0, below),
            ))
        };

        // In coarse notches, so that the plot does not shift with every digit.
        let [_, rough] = Scale::both(axes, &viewport_after(0.0), look);
        let widest = rough
            .numbers(ctx, look)
            .fold(0.0, |most, (_, block)| block.size.x.max(most));
        let notch = 18.0 * look.scale;
        let margin = (widest / notch).ceil().max(2.0) * notch + 8.0 * look.scale;
        let viewport = viewport_after(if has_margin(&axes[1]) { margin } else { 2.0 });
        Self {
            scales: Scale::both(axes, &viewport, look),
            viewport,
            pane,
            names,
        }
    }

    pub fn grid(&self) -> [Vec<f64>; 2] {
        let values = |scale: &Scale| scale.marks.iter().map(|mark| mark.value).collect();
        self.scales.each_ref().map(values)
    }

    pub fn paint(self, painter: &Painter, look: &Look) {
        let Self {
            viewport,
            scales,
            pane,
            names: [x_name, y_name],
        } = self;
        let (ctx, rect, gap) = (painter.ctx(), viewport.rect, 4.0 * look.scale);
        let corner = vec![rect.left_top(), rect.left_bottom(), rect.right_bottom()];
        painter.add(Shape::line(
            corner,
            (look.scale * look.theme.line_weight(), look.palette().edge),
        ));

        // Whatever would cover something already there, or leave the pane, is left out.
        let mut taken: Vec<Rect> = Vec::new();
        let mut put = |block: Block, at: Pos2, point: Point| {
            let place = Rect::from_min_size(at, block.size).expand2(vec2(gap, -gap / 2.0));
            if pane.expand(gap + 1.0).contains_rect(place)
                && !taken.iter().any(|other| other.intersects(place))
            {
                taken.push(place);
                if Annotation::are_wanted(ctx) {
                    let placed = PlacedLabel::new(&block, at, point, Tone::Muted);
                    painter.add(Annotation::Label(placed));
                }
                block.paint(painter, look, at);
            }
        };
        let origin = viewport.at_fraction(0.0, 0.0);
        if let Some(name) = x_name {
            let at = pane.right_bottom() - name.size - vec2(gap, 0.0);
            put(name, at, viewport.at_fraction(1.0, 0.0));
        }
        if let Some(name) = y_name {
            let left = if is_short(&name, look) {
                rect.left() - 2.0 * gap - name.size.x
            } else {
                pane.left()
            };
            let at = pos2(left.max(pane.left()), pane.top());
            put(name, at, viewport.at_fraction(0.0, 1.0));
        }
        let centre = viewport.bounds.centre();
        for (x, block) in scales[0].numbers(ctx, look) {
            let left = viewport.screen_from_plot(Point::new(x, centre.y)).x - block.size.x / 2.0;
            let at = pos2(left, rect.bottom() + gap / 2.0);
            put(block, at, Point::new(x, origin.y));
        }
        for (y, block) in scales[1].numbers(ctx, look) {
            let top = viewport.screen_from_plot(Point::new(centre.x, y)).y - block.size.y / 2.0;
            let left = rect.left() - 1.5 * gap - block.size.x;
            put(block, pos2(left, top), Point::new(origin.x, y));
        }
    }
}

fn is_short(name: &Block, look: &Look) -> bool {
    name.size.x <= 34.0 * look.scale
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
