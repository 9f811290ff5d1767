//! Icons, drawn as strokes on a grid from −1 to 1 so that they follow the theme and the zoom.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    StepBack,
    StepForward,
    Restart,
    Sweep,
    Undo,
    Redo,
    Reset,
    Fit,
    Hide,
    Pin,
    Menu,
    Present,
    Share,
    Book,
    Pen,
    Erase,
    Close,
    Previous,
    Next,
    Down,
    Plus,
    Minus,
    Bin,
}

type Outline = &'static [(f32, f32)];

impl Icon {
    fn fills(self) -> &'static [Outline] {
        match self {
            Self::Play => &[&[(-0.55, -0.85), (0.9, 0.0), (-0.55, 0.85)]],
            Self::Pause => &[
                &[(-0.7, -0.8), (-0.2, -0.8), (-0.2, 0.8), (-0.7, 0.8)],
                &[(0.2, -0.8), (0.7, -0.8), (0.7, 0.8), (0.2, 0.8)],
            ],
            Self::StepBack | Self::StepForward => &[&[(-0.6, -0.7), (0.4, 0.0), (-0.6, 0.7)]],
            Self::Restart => &[
                &[(0.15, -0.6), (0.15, 0.6), (-0.7, 0.0)],
                &[(0.95, -0.6), (0.95, 0.6), (0.1, 0.0)],
            ],
            Self::Sweep => &[&[(-0.35, -0.55), (0.6, 0.0), (-0.35, 0.55)]],
            Self::Pin => &[
                &[(-0.35, -0.9), (0.35, -0.9), (0.35, 0.0), (-0.35, 0.0)],
                &[(-0.35, -0.15), (0.35, -0.15), (0.75, 0.3), (-0.75, 0.3)],
            ],
            _ => &[],
        }
    }

    fn strokes(self) -> &'static [Outline] {
        match self {
            Self::StepBack | Self::StepForward => &[&[(0.6, -0.7), (0.6, 0.7)]],
            Self::Restart => &[&[(-0.85, -0.65), (-0.85, 0.65)]],
            Self::Undo | Self::Redo => &[
                &[(-0.35, -0.9), (-0.85, -0.4), (-0.35, 0.1)],
                &[(-0.85, -0.4), (0.25, -0.4)],
                &[(-0.3, 0.8), (0.25, 0.8)],
            ],
            Self::Reset => &[&[(-0.85, -0.9), (-0.85, -0.3), (-0.25, -0.3)]],
            Self::Fit => &[
                &[(-0.85, -0.3), (-0.85, -0.85), (-0.3, -0.85)],
                &[(0.3, -0.85), (0.85, -0.85), (0.85, -0.3)],
                &[(0.85, 0.3), (0.85, 0.85), (0.3, 0.85)],
                &[(-0.3, 0.85), (-0.85, 0.85), (-0.85, 0.3)],
            ],
            Self::Hide => &[&[(-0.8, 0.85), (0.8, -0.85)]],
            Self::Pin => &[&[(0.0, 0.3), (0.0, 1.0)], &[(-0.6, -0.9), (0.6, -0.9)]],
            Self::Menu => &[
                &[(-0.9, -0.7), (0.9, -0.7)],
                &[(-0.9, 0.0), (0.9, 0.0)],
                &[(-0.9, 0.7), (0.9, 0.7)],
            ],
            Self::Present => &[
                &[
                    (0.0, -0.8),
                    (1.0, -0.8),
                    (1.0, 0.45),
                    (-1.0, 0.45),
                    (-1.0, -0.8),
                    (0.0, -0.8),
                ],
                &[(-0.45, 1.0), (0.0, 0.45), (0.45, 1.0)],
            ],
            Self::Share => &[
                &[(0.0, -0.95), (0.0, 0.35)],
                &[(-0.5, -0.45), (0.0, -0.95), (0.5, -0.45)],
                &[(-0.85, 0.15), (-0.85, 0.9), (0.85, 0.9), (0.85, 0.15)],
            ],
            Self::Book => &[
                &[
                    (0.0, -0.55),
                    (-1.0, -0.8),
                    (-1.0, 0.6),
                    (0.0, 0.85),
                    (1.0, 0.6),
                    (1.0, -0.8),
                    (0.0, -0.55),
                ],
                &[(0.0, -0.55), (0.0, 0.85)],
            ],
            Self::Pen => &[&[
                (-0.85, 0.85),
                (-0.7, 0.25),
                (0.45, -0.9),
                (0.9, -0.45),
                (-0.25, 0.7),
                (-0.85, 0.85),
            ]],
            Self::Erase => &[
                &[
                    (0.9, 0.85),
                    (-0.45, 0.85),
                    (-0.95, 0.3),
                    (0.25, -0.9),
                    (0.95, -0.2),
                    (-0.05, 0.85),
                ],
                &[(-0.4, -0.25), (0.3, 0.45)],
            ],
            Self::Close => &[&[(-0.7, -0.7), (0.7, 0.7)], &[(-0.7, 0.7), (0.7, -0.7)]],
            Self::Previous | Self::Next => &[&[(-0.25, -0.6), (0.35, 0.0), (-0.25, 0.6)]],
            Self::Down => &[&[(-0.6, -0.25), (0.0, 0.35), (0.6, -0.25)]],
            Self::Plus => &[&[(-0.7, 0.0), (0.7, 0.0)], &[(0.0, -0.7), (0.0, 0.7)]],
            Self::Bin => &[
                &[(-0.85, -0.55), (0.85, -0.55)],
                &[(-0.3, -0.55), (-0.3, -0.9), (0.3, -0.9), (0.3, -0.55)],
                &[(-0.62, -0.55), (-0.5, 0.9), (0.5, 0.9), (0.62, -0.55)],
            ],
            Self::Minus => &[&[(-0.7, 0.0), (0.7, 0.0)]],
            _ => &[],
        }
    }

    /// Each is a centre, a radius, and two angles in half turns.
    fn arcs(self) -> &'static [((f32, f32), f32, f32, f32)] {
        match self {
            Self::Undo | Self::Redo => &[((0.25, 0.2), 0.6, -0.5, 0.5)],
            Self::Reset => &[((0.0, 0.0), 0.85, -0.88, 0.92)],
            Self::Hide => &[
                ((0.0, 0.55), 1.2, -0.85, -0.15),
                ((0.0, -0.55), 1.2, 0.15, 0.85),
                ((0.0, 0.0), 0.25, 0.0, 2.0),
            ],
            _ => &[],
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        const RADIUS: f32 = 7.5;
        let is_mirrored = matches!(self, Self::StepBack | Self::Redo | Self::Previous);
        let stretch = vec2(if is_mirrored { -RADIUS } else { RADIUS }, RADIUS);
        let place = |at: Vec2| centre + at * stretch;
        let points = |outline: &Outline| {
            outline
                .iter()
                .map(|at| place(at.into()))
                .collect::<Vec<_>>()
        };
        let stroke = Stroke::new(1.7, colour);
        for outline in self.fills() {
            painter.add(Shape::convex_polygon(points(outline), colour, Stroke::NONE));
        }
        for outline in self.strokes() {
            painter.add(Shape::line(points(outline), stroke));
        }
        for &(middle, radius, from, to) in self.arcs() {
            let angle = |piece: u8| PI * egui::lerp(from..=to, f32::from(piece) / 20.0);
            let arc = (0..=20)
                .map(|piece| place(Vec2::from(middle) + radius * Vec2::angled(angle(piece))));
            painter.add(Shape::line(arc.collect(), stroke));
        }
    }
}
