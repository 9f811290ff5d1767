//! Which figures the arena shows, and where they stand.

use super::super::canvas::Y_UP;
use super::params::{GRAPHS, Method};
use super::run::Moment;
use super::{figure, graphs, report};
use crate::scene::{Figure, Pane, Values};

/// The panes of some figures on the usual stage, and on a low one.
struct Layout<const N: usize> {
    usual: [Pane; N],
    low: [Pane; N],
}

/// The box, the energy and the momentum.
const ONE_WITH_GRAPHS: Layout<3> = Layout {
    usual: [
        Pane::new([0.0, 1.0], [0.0, 0.75]),
        Pane::new([0.06, 0.56], [0.75, 1.0]),
        Pane::new([0.56, 0.94], [0.75, 1.0]),
    ],
    low: [
        Pane::new([0.0, 0.72], [0.0, 1.0]),
        Pane::new([0.72, 1.0], [0.0, 0.5]),
        Pane::new([0.72, 1.0], [0.5, 1.0]),
    ],
};

/// Two boxes, which keep their titles near them on a high stage.
const TWO: Layout<2> = Layout {
    usual: [
        Pane::new([0.0, 0.5], [0.17, 0.78]),
        Pane::new([0.5, 1.0], [0.17, 0.78]),
    ],
    low: [
        Pane::new([0.0, 0.5], [0.0, 1.0]),
        Pane::new([0.5, 1.0], [0.0, 1.0]),
    ],
};

/// Two boxes, their momenta and the energy.
const TWO_WITH_GRAPHS: Layout<5> = Layout {
    usual: [
        Pane::new([0.0, 0.5], [0.0, 0.62]),
        Pane::new([0.5, 1.0], [0.0, 0.62]),
        Pane::new([0.0, 0.32], [0.62, 1.0]),
        Pane::new([0.68, 1.0], [0.62, 1.0]),
        Pane::new([0.32, 0.68], [0.62, 1.0]),
    ],
    low: [
        Pane::new([0.0, 0.38], [0.0, 1.0]),
        Pane::new([0.38, 0.76], [0.0, 1.0]),
        Pane::new([0.76, 1.0], [0.0, 0.3]),
        Pane::new([0.76, 1.0], [0.3, 0.63]),
        Pane::new([0.76, 1.0], [0.63, 1.0]),
    ],
};

impl<const N: usize> Layout<N> {
    fn place(self, figures: [Figure; N]) -> Vec<Figure> {
        let panes = self.usual.into_iter().zip(self.low);
        (figures.into_iter().zip(panes))
            .map(|(figure, (usual, low))| figure.pane(usual).low_pane(low))
            .collect()
    }
}

pub fn figures(values: &Values, moments: &[Moment]) -> Vec<Figure> {
    let (with_graphs, y_up) = (values.get(&GRAPHS), values.get(&Y_UP));
    let [first, second] = moments else {
        let chosen = &moments[0];
        let arena = figure::arena(values, chosen);
        if !with_graphs {
            return vec![arena];
        }
        let momentum = graphs::momentum(chosen, false).y_down(!y_up);
        return ONE_WITH_GRAPHS.place([arena, graphs::energy(moments), momentum]);
    };
    let both = match first.method {
        Method::Classic => [first, second],
        Method::Robust => [second, first],
    };
    let [classic, robust] =
        both.map(|moment| figure::arena(values, moment).title(report::title(moment)));
    if !with_graphs {
        return TWO.place([classic, robust]);
    }
    let [left, right] = both.map(|moment| graphs::momentum(moment, true).y_down(!y_up));
    TWO_WITH_GRAPHS.place([classic, robust, left, right, graphs::energy(moments)])
}
