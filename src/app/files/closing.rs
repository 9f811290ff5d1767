//! Closing the window while an export is still being made, or a draft is not kept.

use egui::{Context, ViewportCommand};

use super::dialog::{Answer, modal};
use super::{Files, path_field::buttons};
use crate::draw::Look;

impl Files {
    /// Turns down a request to close that would lose either. Call it even while minimized.
    pub fn delay_closing(&mut self, ctx: &Context) {
        if self.has_work_at_risk() && ctx.input(|input| input.viewport().close_requested()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.is_closing = true;
        }
    }

    pub fn is_writing(&self) -> bool {
        self.tasks.iter().any(|task| task.writes.is_some())
    }

    pub(in crate::app) fn is_closing(&self) -> bool {
        self.is_closing
    }

    fn has_work_at_risk(&self) -> bool {
        self.is_writing() || (self.has_words_at_risk && !self.is_resigned)
    }

    pub(in crate::app) fn close_when_done(&mut self, ctx: &Context, look: &Look) {
        if !self.is_closing {
            return;
        }
        if !self.has_work_at_risk() {
            self.is_closing = false;
            return ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        let is_writing = self.is_writing();
        let key = if is_writing {
            "files-closing"
        } else {
            "editor-closing"
        };
        let [about, drop, stay] = ["about", "drop", "stay"].map(|it| format!("{key}.{it}"));
        let answer = modal(ctx, look, &look.lang.text(key), 460.0, |ui| {
            ui.label(look.lang.text(&about));
            ui.add_space(6.0);
            match buttons(ui, look, [&drop, &stay], true) {
                [true, _] => Answer::Accepted(()),
                [_, true] => Answer::Cancelled,
                _ => Answer::Waiting,
            }
        });
        match answer {
            Answer::Waiting => {}
            Answer::Cancelled => self.is_closing = false,
            Answer::Accepted(()) if is_writing => {
                self.tasks.iter().for_each(|task| task.job.cancel());
            }
            Answer::Accepted(()) => self.is_resigned = true,
        }
    }
}
