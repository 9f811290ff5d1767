//! Messages and progress bars over the foot of the window.

use std::time::Duration;

use egui::{Align2, Area, Context, Frame, Id, Order, ProgressBar, RichText, ScrollArea, Ui};

use super::tasks::{Task, Tasks};
use crate::app::buttons::{Button, Dress};
use crate::draw::Look;
use crate::text::Message;

const NEWS_SECONDS: f64 = 6.0;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
const MOST_WIDTH: f32 = 620.0;
/// Clear of the timeline's controls.
const ABOVE_THE_FOOT: f32 = 72.0;

pub(super) struct Toast {
    message: Message,
    is_warning: bool,
    /// When it was first shown, by egui's clock.
    since: Option<f64>,
}

impl Toast {
    pub fn news(message: Message) -> Self {
        Self {
            message,
            is_warning: false,
            since: None,
        }
    }

    pub fn warning(message: Message) -> Self {
        Self {
            is_warning: true,
            ..Self::news(message)
        }
    }

    /// Returns whether it stays.
    fn show(&mut self, ui: &mut Ui, look: &Look) -> bool {
        let lang = look.lang;
        let words = RichText::new(self.message.text(lang));
        if self.is_warning {
            let words = words.color(ui.visuals().error_fg_color);
            ScrollArea::vertical()
                .max_height(220.0)
                .min_scrolled_height(220.0)
                .show(ui, |ui| ui.label(words));
            return !Button::new(lang.text("files-dismiss"))
                .dress(Dress::Outlined)
                .show(ui, look)
                .clicked();
        }
        ui.label(words);
        let now = ui.input(|input| input.time);
        let left = *self.since.get_or_insert(now) + NEWS_SECONDS - now;
        ui.request_repaint_after_secs(left.max(0.0) as f32);
        left > 0.0
    }
}

pub(super) fn show(ctx: &Context, look: &Look, toast: &mut Option<Toast>, tasks: &Tasks) {
    let lang = look.lang;
    let is_hovered = ctx.input(|input| !input.raw.hovered_files.is_empty());
    if toast.is_none() && tasks.is_empty() && !is_hovered {
        return;
    }
    let area = Area::new(Id::unique("toast"))
        .order(Order::Tooltip)
        .anchor(Align2::CENTER_BOTTOM, [0.0, -ABOVE_THE_FOOT]);
    area.show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(14).show(ui, |ui| {
            ui.set_max_width(MOST_WIDTH.min(0.9 * ctx.content_rect().width()));
            if is_hovered {
                ui.label(lang.text("files-drop-here"));
            }
            tasks.iter().for_each(|task| progress(ui, look, task));
            toast.take_if(|toast| !toast.show(ui, look));
        });
    });
}

fn progress(ui: &mut Ui, look: &Look, task: &Task) {
    let lang = look.lang;
    ui.label(match task.path.as_ref().and_then(|path| path.file_name()) {
        Some(name) => Message::new("files-making")
            .with("file", name.display().to_string())
            .text(lang),
        None => lang.text("files-copying"),
    });
    ui.horizontal(|ui| {
        ui.visuals_mut().extreme_bg_color = look.palette().faint;
        let bar = ProgressBar::new(task.progress.fraction()).fill(look.palette().accent);
        ui.add(bar.desired_width(260.0).desired_height(12.0));
        if Button::new(lang.text("files-cancel"))
            .dress(Dress::Outlined)
            .show(ui, look)
            .clicked()
        {
            task.progress.cancel();
        }
    });
    ui.request_repaint_after(PROGRESS_INTERVAL);
}
