//! What a lesson keeps folded until it is asked for.

use egui::{
    Context, CursorIcon, Id, Pos2, Rangef, Rect, Role, Sense, Shape, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::{Piece, Setter};
use crate::document::lesson::Fold;
use crate::draw::{Block, Look, Type, spoken};

/// Of the summary, after the arrow.
const INDENT_EMS: f32 = 1.7;
const PADDING_EMS: f32 = 0.55;
/// As high as a finger needs.
const TOUCH_HEIGHT: f32 = 44.0;

/// The last pass that showed a fold open. So it closes by itself once its step is left.
#[derive(Clone, Copy)]
struct OpenAt(u64);

fn is_open(ctx: &Context, id: Id) -> bool {
    let open_at = ctx.data(|data| data.get_temp::<OpenAt>(id));
    open_at.is_some_and(|it| it.0 + 1 >= ctx.cumulative_pass_nr())
}

/// The first fold that a pass showed closed, and which pass that was.
#[derive(Clone, Copy)]
struct FirstClosed(Id, u64);

/// For a clicker. Returns whether there was one to open.
pub fn open_next_fold(ctx: &Context) -> bool {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| {
        let closed = data.get_temp::<FirstClosed>(Id::NULL);
        data.remove::<FirstClosed>(Id::NULL);
        let closed = closed.filter(|it| it.1 + 1 >= pass);
        closed
            .map(|it| data.insert_temp(it.0, OpenAt(pass)))
            .is_some()
    })
}

/// The row that opens and closes a fold.
pub struct Switch<'a> {
    /// Without one, it stays closed.
    id: Option<Id>,
    is_open: bool,
    summary: Block<'a>,
    size: Vec2,
    em: f32,
}

impl<'a> Setter<'a, '_> {
    pub(super) fn fold(&mut self, fold: &'a Fold, left: f32, right: f32) {
        let (palette, em) = (self.look.palette(), self.em);
        let (top, under, padding) = (self.set.size.y, self.set.grounds.len(), PADDING_EMS * em);
        let style = Type::new(self.style.size, palette.accent).strong();
        let room = right - left - INDENT_EMS * em - padding;
        let summary = Block::new(self.ctx, self.look, &fold.summary[..], style, room);
        self.note_needs(left + INDENT_EMS * em + padding, &summary);
        let least = if self.look.touch { TOUCH_HEIGHT } else { 0.0 };
        let size = vec2(right - left, (summary.size.y + padding).max(least));
        let id = self.place.map(|it| it.with(fold.key));
        let is_open = id.is_some_and(|it| is_open(self.ctx, it));
        let switch = Switch {
            id,
            is_open,
            summary,
            size,
            em,
        };
        self.set
            .pieces
            .push((pos2(left, top), Piece::Switch(switch)));
        self.set.solid.push(Rangef::new(top, top + size.y));
        self.set.size.y += size.y;
        if is_open {
            self.prose(&fold.folded.0, left + padding, right - padding);
            self.set.size.y += padding;
        }
        let rect = Rect::from_x_y_ranges(left..=right, top..=self.set.size.y);
        let edge = Shape::rect_stroke(rect, 0.4 * em, (1.0, palette.edge), StrokeKind::Inside);
        let ground = Shape::rect_filled(rect, 0.4 * em, palette.paper);
        self.set.grounds.splice(under..under, [ground, edge]);
    }
}

impl Switch<'_> {
    pub fn show_at(self, ui: &mut Ui, look: &Look, at: Pos2) {
        let (rect, accent) = (Rect::from_min_size(at, self.size), look.palette().accent);
        if let Some(id) = self.id {
            let response = ui.interact(rect, id, Sense::click());
            let name = || spoken(self.summary.spans(), look.lang);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
            ui.accesskit_node_builder(id, |node| node.set_expanded(self.is_open));
            let now = OpenAt(ui.cumulative_pass_nr());
            if self.is_open == response.clicked() {
                ui.data_mut(|data| {
                    data.remove::<OpenAt>(id);
                    if (data.get_temp::<FirstClosed>(Id::NULL)).is_none_or(|it| it.1 != now.0) {
                        data.insert_temp(Id::NULL, FirstClosed(id, now.0));
                    }
                });
            } else {
                ui.data_mut(|data| data.insert_temp(id, now));
            }
            if response.clicked() {
                ui.request_repaint();
            }
            crate::draw::block::show_focus(ui, look, &response);
            response.on_hover_cursor(CursorIcon::PointingHand);
        }
        let centre = rect.left_center() + vec2(0.9 * self.em, 0.0);
        let arrow = [vec2(-0.14, -0.28), vec2(0.14, 0.0), vec2(-0.14, 0.28)]
            .map(|it| centre + self.em * if self.is_open { it.yx() } else { it });
        ui.painter().line(arrow.into(), (0.12 * self.em, accent));
        let corner = vec2(
            INDENT_EMS * self.em,
            (self.size.y - self.summary.size.y) / 2.0,
        );
        self.summary.paint(ui.painter(), look, at + corner);
    }
}
