//! One figure in its pane: an `egui_plot` plot with the marks as its item, and pan and zoom.

use std::ops::RangeInclusive;

use egui::{
    Color32, Key, Pos2, Rect, Response, Role, Sense, Shape, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use egui_plot::{Plot, PlotBounds, PlotGeometry, PlotItem, PlotItemBase, PlotTransform};

use super::axes::{Axes, Scale};
use super::fill::Filler;
use super::labels::Obstacles;
use super::marks::Pen;
use super::viewport::Viewport;
use super::{Annotation, Block, Look, PlacedFigure, PlacedLabel, Type, handles, spoken_phrase};
use crate::scene::{Bounds, Drag, Figure, Handle, Tone};

/// What the user did to a figure.
#[derive(Clone, Debug)]
pub enum Gesture {
    /// A handle is held, but has not moved this frame.
    Hold(Handle),
    Drag(Handle, Drag),
    /// An arrow key on a handle. The step may be too short to reach the next round number.
    Nudge(Handle, Drag),
    /// The figure with that id was panned or zoomed, or with `None`, sent home.
    View(&'static str, Option<Bounds>),
    /// The figure or table with that id is to fill the stage, or with `None`, share it again.
    Enlarge(Option<&'static str>),
}

/// Room around a figure's home, for the labels and handles at its edge.
const HOME_MARGIN: f32 = 26.0;
const GRAPH_MARGIN: f32 = 12.0;

/// `zoom` is what to show instead of the figure's home.
pub fn figure(
    ui: &mut Ui,
    look: &Look,
    mut pane: Rect,
    figure: &Figure,
    zoom: Option<Bounds>,
) -> Option<Gesture> {
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(figure.id).max_rect(pane));
    ui.shrink_clip_rect(pane);
    let (whole_pane, mut placed_title) = (pane, None);
    if let Some(title) = &figure.title {
        let style = Type::new(15.0, look.palette().muted).strong();
        let title = Block::new(ui, look, title.spans(look.lang), style, pane.width());
        let at = pane.center_top() - vec2(title.size.x / 2.0, 0.0);
        pane.min.y += title.size.y + 2.0;
        placed_title = Annotation::are_wanted(ui)
            .then(|| PlacedLabel::new(&title, at, figure.home.centre(), Tone::Muted));
        title.show_at(ui, look, at);
    }
    let viewport_in = |rect| viewport_in(rect, look, figure, zoom);
    let axes = figure
        .axes
        .as_ref()
        .map(|axes| Axes::new(ui, look, pane, axes, viewport_in));
    let viewport = axes
        .as_ref()
        .map_or_else(|| viewport_in(pane), |axes| axes.viewport);
    if viewport.rect.size().min_elem() < 8.0 {
        return None;
    }
    let response = plot(
        ui,
        look,
        &viewport,
        figure,
        axes.as_ref().map(|axes| &axes.scales),
    );
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Figure,
            true,
            spoken_phrase(&figure.description, look.lang),
        )
    });
    let placed = Annotation::are_wanted(ui).then(|| PlacedFigure {
        id: figure.id,
        description: figure.description.clone(),
        lang: look.lang,
        pane: whole_pane,
        viewport,
        scale: look.scale,
        grid: axes.as_ref().map(Axes::grid).unwrap_or_default(),
    });
    if let Some(axes) = axes {
        axes.paint(ui.painter(), look);
    }
    if let Some(title) = placed_title {
        let at = viewport.at_fraction(0.5, 1.0);
        ui.painter()
            .add(Annotation::Label(PlacedLabel { at, ..title }));
    }
    if let Some(placed) = placed {
        ui.painter().add(Annotation::Figure(placed));
    }
    if !look.live {
        return None;
    }
    if response.has_focus() {
        ui.painter().rect_stroke(
            viewport.rect,
            6.0,
            (2.0, look.palette().accent),
            egui::StrokeKind::Inside,
        );
    }
    handles::show_all(ui, look, &viewport, response.id, &figure.handles).or_else(|| {
        pan_and_zoom(ui, &viewport, &response).map(|bounds| Gesture::View(figure.id, bounds))
    })
}

fn viewport_in(rect: Rect, look: &Look, figure: &Figure, zoom: Option<Bounds>) -> Viewport {
    let is_graph = figure.axes.is_some() && !figure.equal_aspect;
    let margin = Vec2::splat(look.scale * if is_graph { GRAPH_MARGIN } else { HOME_MARGIN });
    match zoom {
        Some(bounds) => Viewport::fitting(figure, bounds, rect, Vec2::ZERO),
        None => Viewport::fitting(figure, figure.home, rect, margin.min(0.08 * rect.size())),
    }
}

/// The view is part of the setup, so the plot keeps none of its own and is told its bounds.
fn plot(
    ui: &mut Ui,
    look: &Look,
    viewport: &Viewport,
    figure: &Figure,
    scales: Option<&[Scale; 2]>,
) -> Response {
    let grid = |axis: usize| move |_| scales.map(|it| it[axis].marks.clone()).unwrap_or_default();
    let plot = Plot::new(figure.id)
        .width(viewport.rect.width())
        .height(viewport.rect.height())
        .min_size(Vec2::ZERO)
        .invert_y(figure.y_down)
        .show_axes(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
        .sense(if look.live {
            Sense::click_and_drag()
        } else {
            Sense::hover()
        })
        .x_grid_spacer(grid(0))
        .y_grid_spacer(grid(1))
        .grid_spacing(1.0..=2.0)
        .grid_color(look.palette().grid);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(viewport.rect));
    let pointer = ui
        .pointer_hover_pos()
        .filter(|_| look.live && ui.rect_contains_pointer(viewport.rect));
    let marks = Marks {
        base: PlotItemBase::new(String::new()),
        look,
        viewport,
        figure,
        pointer: pointer.filter(|_| ui.dragged_id().is_none()),
    };
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(viewport.plot_bounds());
        plot.add(marks);
    });
    shown.response
}

#[expect(
    clippy::option_option,
    reason = "no change, or the change: a view or home"
)]
fn pan_and_zoom(ui: &Ui, viewport: &Viewport, response: &Response) -> Option<Option<Bounds>> {
    if response.double_clicked() {
        return Some(None);
    }
    let mut slide =
        response.drag_delta() - 30.0 * handles::step_factor(ui) * handles::arrows(ui, response);
    let (mut about, mut factor) = (viewport.rect.center(), 1.0);
    if let Some(pointer) = ui
        .pointer_hover_pos()
        .filter(|_| response.contains_pointer())
    {
        let (pinch, wheel) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta));
        (about, factor) = (pointer, pinch * (wheel.y / 300.0).exp());
        slide.x += wheel.x;
    }
    if response.has_focus() {
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        factor *= 1.25_f32.powf(presses(Key::Plus) + presses(Key::Equals) - presses(Key::Minus));
    }
    let bounds = viewport.moved(about, factor, slide);
    ((slide != Vec2::ZERO || factor != 1.0) && bounds.is_finite()).then_some(Some(bounds))
}

struct Marks<'a> {
    base: PlotItemBase,
    look: &'a Look,
    viewport: &'a Viewport,
    figure: &'a Figure,
    pointer: Option<Pos2>,
}

impl PlotItem for Marks<'_> {
    fn shapes(&self, ui: &Ui, _: &PlotTransform, shapes: &mut Vec<Shape>) {
        let mut pen = Pen {
            look: self.look,
            viewport: self.viewport,
            pointer: self.pointer,
            shapes,
            obstacles: Obstacles::new(self.viewport.rect),
            filler: Filler::default(),
            pointed: None,
        };
        self.figure.marks.iter().for_each(|mark| pen.draw(mark));
        // Also in a picture, which has no handles, so that its labels stand where the window's do.
        for handle in self
            .figure
            .handles
            .iter()
            .filter(|it| self.viewport.bounds.contains(it.at))
        {
            if let Some(radius) = handles::knob_radius(handle, self.look) {
                let at = self.viewport.screen_from_plot(handle.at);
                pen.obstacles
                    .add_rect(Rect::from_center_size(at, Vec2::splat(2.8 * radius)));
            }
        }
        pen.draw_labels(ui, &self.figure.marks);
        if let Some(quantity) = pen.pointed {
            self.look.point_at(ui, quantity);
        }
    }

    fn initialize(&mut self, _: RangeInclusive<f64>) {}

    fn color(&self) -> Color32 {
        self.look.palette().ink
    }

    fn geometry(&self) -> PlotGeometry<'_> {
        PlotGeometry::None
    }

    fn bounds(&self) -> PlotBounds {
        self.viewport.plot_bounds()
    }

    fn base(&self) -> &PlotItemBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut PlotItemBase {
        &mut self.base
    }
}
