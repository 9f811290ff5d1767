//! A step's words, with the buttons that go with its listings and games, and its links.

use egui::{Align, Context, Layout, OutputCommand, Ui};

use crate::app::App;
use crate::app::code_view::language_switch;
use crate::app::commands::Command;
use crate::app::widgets::{ButtonStyle, button, small_button};
use crate::document::lesson::{Passage, Prose, web_address};
use crate::draw::{Look, Type, passages};
use crate::text::Message;

/// Returns what a button asks for.
pub fn show(ui: &mut Ui, look: &Look, text: &Prose, style: Type) -> Option<Command> {
    let has_buttons = |it: &Passage| matches!(it, Passage::Listing(_) | Passage::Game(_));
    let mut asked = None;
    for run in text.0.split_inclusive(has_buttons) {
        passages(ui, look, run, style);
        let command = match run.last() {
            Some(Passage::Listing(quotation)) => {
                let program = || quotation.program(look.code, look.lang);
                ui.horizontal(|ui| listing_buttons(ui, look, program)).inner
            }
            Some(Passage::Game(game)) => {
                let save = button(ui, look, "game-save", ButtonStyle::Primary);
                save.clicked().then_some(Command::SaveGame(game))
            }
            _ => continue,
        };
        asked = asked.or(command);
        ui.add_space(4.0);
    }
    asked
}

fn listing_buttons(ui: &mut Ui, look: &Look, program: impl Fn() -> String) -> Option<Command> {
    let picked = language_switch(ui, look, look.code);
    let at_end = Layout::right_to_left(Align::Center);
    let copy = ui.with_layout(at_end, |ui| small_button(ui, look, "code-copy"));
    if copy.inner.clicked() {
        ui.copy_text(program());
        return Some(Command::Tell("code-copied-functions"));
    }
    picked.map(Command::CodeLanguage)
}

impl App {
    /// Those that were clicked in this frame. They go through the platform, and not to egui's own opener.
    pub(in crate::app) fn open_links(&mut self, ctx: &Context) {
        let mut addresses = Vec::new();
        ctx.output_mut(|output| {
            output.commands.retain(|command| match command {
                OutputCommand::OpenUrl(link) => {
                    addresses.extend(web_address(&link.url));
                    false
                }
                _ => true,
            });
        });
        for address in addresses {
            if !self.platform.open_address(&address) {
                let refusal = Message::new("notes-cannot-open").with("address", address);
                self.files.warn(refusal);
                ctx.request_repaint();
            }
        }
    }
}
