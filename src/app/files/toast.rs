//! Messages and progress bars over the foot of the window.

use std::time::Duration;

use egui::{Align2, Area, Context, Frame, Id, Label, Order, ProgressBar, RichText, ScrollArea, Ui};

use super::tasks::Task;
use crate::app::screen_reader::{announce, announce_once};
use crate::app::widgets::{ButtonStyle, button};
use crate::draw::Look;
use crate::text::Message;

const NEWS_SECONDS: f64 = 6.0;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
const MOST_WIDTH: f32 = 620.0;
/// Clear of the timeline's controls.
const ABOVE_THE_FOOT: f32 = 72.0;

pub enum Toast {
    /// Shown for a few seconds: from this time on egui's clock, once it has been.
    News(Message, Option<f64>),
    /// Shown until it is dismissed.
    Warning(Message),
}

impl Toast {
    /// Returns whether it stays.
    fn show(&mut self, ui: &mut Ui, look: &Look) -> bool {
        match self {
            Self::News(news, since) => {
                let now = ui.input(|input| input.time);
                let since = *since.get_or_insert(now);
                announce_once(ui, Id::unique(("news", since.to_bits())), |ui| {
                    ui.label(news.text(look.lang))
                });
                let left = since + NEWS_SECONDS - now;
                ui.request_repaint_after_secs(left.max(0.0) as f32);
                left > 0.0
            }
            Self::Warning(warning) => {
                show_error(ui, look, warning, 220.0);
                !button(ui, look, "files-dismiss", ButtonStyle::Outlined).clicked()
            }
        }
    }
}

/// It scrolls if it needs more than this height.
pub fn show_error(ui: &mut Ui, look: &Look, error: &Message, height: f32) {
    let words = RichText::new(error.text(look.lang)).color(ui.visuals().error_fg_color);
    let area = ScrollArea::vertical().id_salt("error").max_height(height);
    area.min_scrolled_height(height)
        .show(ui, |ui| announce(&ui.add(Label::new(words).wrap())));
}

pub fn show(ctx: &Context, look: &Look, toast: &mut Option<Toast>, tasks: &[Task]) {
    let is_hovered = ctx.input(|input| !input.raw.hovered_files.is_empty());
    if toast.is_none() && tasks.is_empty() && !is_hovered {
        return;
    }
    let area = Area::new(Id::unique("toast"))
        .order(Order::Tooltip)
        .anchor(Align2::CENTER_BOTTOM, [0.0, -ABOVE_THE_FOOT]);
    area.show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(14).show(ui, |ui| {
            ui.set_max_width((ctx.content_rect().width() - 44.0).clamp(100.0, MOST_WIDTH));
            if is_hovered {
                ui.label(look.lang.text("files-drop-here"));
            }
            for task in tasks {
                progress_bar(ui, look, task);
            }
            toast.take_if(|toast| !toast.show(ui, look));
        });
    });
}

fn progress_bar(ui: &mut Ui, look: &Look, task: &Task) {
    ui.label(task.caption.text(look.lang));
    ui.horizontal(|ui| {
        ui.visuals_mut().extreme_bg_color = look.palette().faint;
        let bar = ProgressBar::new(task.job.fraction_done()).fill(look.palette().accent);
        ui.add(
            bar.desired_width((ui.available_width() - 110.0).clamp(40.0, 260.0))
                .desired_height(12.0),
        );
        if button(ui, look, "files-cancel", ButtonStyle::Outlined).clicked() {
            task.job.cancel();
        }
    });
    ui.request_repaint_after(PROGRESS_INTERVAL);
}
