//! A drawing that belongs to no format.

use egui::{Color32, Rect, Vec2, pos2};
use tiny_skia::Path;

/// Like egui, every format cuts off corners that are sharper than a right angle.
pub(super) const MITER_LIMIT: f32 = 1.5;

/// Filled and stroked paths, back to front, in points with y down. Text is already outlines.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) size: Vec2,
    pub(super) items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub path: Path,
    pub ink: Ink,
    pub color: Color32,
    /// Only where the path crosses it, since clips slow every renderer down.
    pub clip: Option<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ink {
    /// By the non-zero winding rule.
    Fill,
    Stroke {
        width: f32,
    },
}

impl Picture {
    pub(super) fn blank(size: Vec2) -> Self {
        Self {
            size,
            items: Vec::new(),
        }
    }

    /// Adds a path, unless none of it would be seen.
    pub(super) fn add(&mut self, path: Path, ink: Ink, color: Color32, clip: Rect) {
        let reach = match ink {
            Ink::Fill => 0.0,
            Ink::Stroke { width } if width > 0.0 && width.is_finite() => width / 2.0 * MITER_LIMIT,
            Ink::Stroke { .. } => return,
        };
        let page = Rect::from_min_size(pos2(0.0, 0.0), self.size);
        let clip = clip.intersect(page);
        let bounds = path.bounds();
        let covered = Rect::from_x_y_ranges(
            bounds.left()..=bounds.right(),
            bounds.top()..=bounds.bottom(),
        )
        .expand(reach)
        .intersect(page);
        if color.a() == 0 || !covered.intersect(clip).is_positive() {
            return;
        }
        self.items.push(Item {
            path,
            ink,
            color,
            clip: (!clip.contains_rect(covered)).then_some(clip),
        });
    }

    /// Neighbouring items that share a clip.
    pub(super) fn runs(&self) -> impl Iterator<Item = (Option<Rect>, &[Item])> {
        self.items
            .chunk_by(|a, b| a.clip == b.clip)
            .map(|run| (run[0].clip, run))
    }
}
