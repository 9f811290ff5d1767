//! What each figure shows while its home changes under it.

use std::collections::BTreeMap;

use crate::scene::{Bounds, Figure};

/// How long the view takes to go most of the way to a new home.
const EASE_SECONDS: f64 = 0.07;
/// A view that differs from its home by less than this fraction of its size has arrived.
const NEAR_ENOUGH: f64 = 0.002;
/// Easing between views that differ by more than this many sizes would only show a blur.
const TOO_FAR_TO_EASE: f64 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    /// The view holds still under a handle.
    DraggingHandle,
    /// A plane may grow but not shrink, or refitting would cancel the change that is to be seen.
    MovingSlider,
    Other,
}

#[derive(Default)]
pub struct Framing {
    generation: u64,
    shown: BTreeMap<&'static str, Bounds>,
}

impl Framing {
    /// Replaces each figure's home by what to show now, and says whether any is still on its way.
    pub fn steady(
        &mut self,
        figures: &mut [Figure],
        generation: u64,
        activity: Activity,
        seconds: f64,
    ) -> bool {
        if std::mem::replace(&mut self.generation, generation) != generation {
            self.shown.clear();
        }
        self.shown
            .retain(|id, _| figures.iter().any(|figure| figure.id == *id));
        let mut moving = false;
        for figure in figures {
            let shown = self.shown.entry(figure.id).or_insert(figure.home);
            let goal = match activity {
                Activity::DraggingHandle => *shown,
                Activity::MovingSlider if figure.equal_aspect => shown.union(figure.home),
                _ => figure.home,
            };
            *shown = eased(*shown, goal, seconds);
            moving |= *shown != goal && goal.is_finite();
            figure.home = *shown;
        }
        moving
    }
}

fn eased(from: Bounds, to: Bounds, seconds: f64) -> Bounds {
    let size = to.size();
    let moves = [to.min - from.min, to.max - from.max];
    let sizes_apart = moves.map(|it| (it.x / size.x).abs().max((it.y / size.y).abs()));
    if !(NEAR_ENOUGH..TOO_FAR_TO_EASE).contains(&sizes_apart[0].max(sizes_apart[1])) {
        return to;
    }
    let fraction = 1.0 - (-seconds / EASE_SECONDS).exp();
    let next = Bounds {
        min: from.min.toward(to.min, fraction),
        max: from.max.toward(to.max, fraction),
    };
    // Far from the origin, a small step can round to none.
    if next == from { to } else { next }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Phrase;

    fn shown_after(framing: &mut Framing, half_side: f64, activity: Activity) -> f64 {
        let home = Bounds::new([-half_side, half_side], [-half_side, half_side]);
        for _ in 0..100 {
            let mut figures = [Figure::plane("it", Phrase::new("answer-hidden"), home)];
            if !framing.steady(&mut figures, 0, activity, 1.0 / 60.0) {
                return figures[0].home.max.x;
            }
        }
        panic!("the view never came to rest");
    }

    #[test]
    fn holds_under_a_handle_and_only_grows_under_a_slider() {
        let mut framing = Framing::default();
        assert_eq!(shown_after(&mut framing, 2.0, Activity::Other), 2.0);
        assert_eq!(
            shown_after(&mut framing, 3.0, Activity::DraggingHandle),
            2.0
        );
        assert_eq!(shown_after(&mut framing, 3.0, Activity::MovingSlider), 3.0);
        assert_eq!(shown_after(&mut framing, 1.0, Activity::MovingSlider), 3.0);
        assert_eq!(shown_after(&mut framing, 1.0, Activity::Other), 1.0);
    }
}
