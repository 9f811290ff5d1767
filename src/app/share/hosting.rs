//! Where links lead, and asking for that when the app cannot know.

use egui::{Key, Label, RichText, TextEdit, Ui};

use super::section;
use crate::app::screen_reader::announce;
use crate::app::widgets::{ButtonStyle, button, field_margin};
use crate::document::link::Address;
use crate::draw::Look;
use crate::text::Message;

pub enum Hosting {
    /// This is the hosted page.
    Here(Address),
    /// As the user has said.
    At(Address),
    Asking(Question),
}

pub struct Question {
    typed: String,
    complaint: Option<Message>,
    /// What to go back to.
    former: Option<Address>,
    wants_focus: bool,
}

impl Hosting {
    pub fn remembered(address: Option<Address>) -> Self {
        address.map_or_else(|| Self::asking(None), Self::At)
    }

    fn asking(former: Option<Address>) -> Self {
        Self::Asking(Question {
            typed: former.as_ref().map_or("", Address::text).to_owned(),
            complaint: None,
            former,
            wants_focus: true,
        })
    }

    pub fn address(&self) -> Option<&Address> {
        match self {
            Self::Here(address) | Self::At(address) => Some(address),
            Self::Asking(_) => None,
        }
    }

    /// The question, or the way back to it. An answer goes into `remembered`.
    pub fn show(&mut self, ui: &mut Ui, look: &Look, remembered: &mut Option<Address>) {
        match self {
            Self::Here(_) => {}
            Self::At(address) => {
                if button(ui, look, "share-change-address", ButtonStyle::Outlined).clicked() {
                    *self = Self::asking(Some(address.clone()));
                }
            }
            Self::Asking(question) => {
                if let Some(address) = question.show(ui, look) {
                    *self = Self::At(remembered.insert(address).clone());
                }
            }
        }
    }
}

impl Question {
    fn show(&mut self, ui: &mut Ui, look: &Look) -> Option<Address> {
        let label = section(ui, look, "share-where");
        ui.weak(look.lang.text("share-where.about"));
        let field = TextEdit::singleline(&mut self.typed)
            .hint_text(look.lang.text("share-where.example"))
            .margin(field_margin(ui, [8, 8]))
            .desired_width(f32::INFINITY);
        let field = ui.add(field).labelled_by(label.id);
        if field.changed() {
            self.complaint = None;
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if let Some(complaint) = &self.complaint {
            let words = RichText::new(complaint.text(look.lang)).color(look.palette().bad);
            announce(&ui.add(Label::new(words).wrap()));
        }
        let row = ui.horizontal_wrapped(|ui| {
            let accepted = button(ui, look, "share-where.accept", ButtonStyle::Primary).clicked();
            let cancelled = self.former.is_some()
                && button(ui, look, "files-cancel", ButtonStyle::Outlined).clicked();
            (accepted || entered, cancelled)
        });
        match row.inner {
            (true, _) => {
                let address = Address::read(&self.typed);
                (self.complaint, self.wants_focus) = (address.clone().err(), true);
                address.ok()
            }
            (_, cancelled) => self.former.clone().filter(|_| cancelled),
        }
    }
}
