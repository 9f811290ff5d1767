//! Links in the window: opening one, and the dialog that gives one.

mod dialog;
mod hosting;
mod qr;

pub use dialog::ShareDialog;

use egui::{Context, Event, Response, RichText, Ui};

use super::{App, Session, hiding::Hiding};
use crate::document::homework::{Handout, holds_code};
use crate::document::link::{Address, Link, LinkedLesson, Subject, built_in_lesson, is_link};
use crate::draw::{Look, strong_family};
use crate::text::Message;
use hosting::Hosting;

impl App {
    /// Opens the link in the page's own address, which may be whole or only its fragment. One
    /// without a fragment is ignored. A teacher's lesson is checked over the next frames.
    pub fn open_link(&mut self, text: &str) {
        let fragment = match text.split_once('#') {
            Some((_, fragment)) => fragment,
            None if text.contains("://") && !text.contains("%23") => "",
            None => text,
        };
        if fragment.trim().is_empty() {
            return;
        }
        self.lessons.settings.invites = false;
        match Link::read_in_page(text) {
            Ok(link) => {
                self.set_bare(link.is_bare);
                self.follow_link(link);
            }
            Err(cause) => self.files.warn(cause),
        }
    }

    /// The bars stay as they are: whoever pastes a link into the window still needs them.
    pub fn follow_link(&mut self, link: Link) {
        self.files.make_way();
        self.share = None;
        self.homework.close();
        match link.subject {
            Subject::Setup(setup) => {
                // An open question would hide more than the link does.
                self.lessons.close();
                self.session.open(setup);
            }
            Subject::Handout(handout) => {
                self.lang = handout.lang.with_mark(self.lang.mark());
                self.lessons.open_handout(handout);
            }
            Subject::Lesson(LinkedLesson::Whole(text), place) => {
                self.lessons.open_linked(text, place);
            }
            Subject::Lesson(LinkedLesson::BuiltIn(id), place) => {
                match built_in_lesson(&id, self.lang) {
                    Ok(lesson) => self.lessons.play_linked(lesson, place),
                    Err(cause) => self.files.warn(cause),
                }
            }
        }
        self.lessons.update_scene(&mut self.session, self.lang);
    }

    /// A bare page has a session of its own, which takes nothing from the visitor's and leaves
    /// nothing in it.
    fn set_bare(&mut self, is_bare: bool) {
        if is_bare {
            self.session = Session::new(Vec::new(), Hiding::default());
        } else if self.is_bare {
            self.session = self.settings_file.session();
        }
        (self.is_bare, self.lessons.stays_open) = (is_bare, is_bare);
    }

    pub(super) fn ask_to_share(&mut self) {
        if let Some(it) = self.lessons.homework() {
            return self.ask_to_share_handout(it.handout().clone(), it.lesson().title.clone());
        }
        let (setup, player) = (self.session.setup(), self.lessons.player());
        self.share = Some(ShareDialog::new(setup, player, self.hosting(), self.lang));
    }

    pub(super) fn ask_to_share_handout(&mut self, handout: Handout, title: String) {
        self.share = Some(ShareDialog::of_handout(handout, title, self.hosting()));
    }

    fn hosting(&self) -> Hosting {
        let own = self.platform.page_address();
        match own.and_then(|it| Address::read(&it).ok()) {
            Some(address) => Hosting::Here(address),
            None => Hosting::remembered(self.settings.address.clone()),
        }
    }

    /// Takes a pasted link, and shows the dialog. Call it before the other dialogs.
    pub(super) fn links(&mut self, ctx: &Context, look: &Look) {
        if let Some(text) = self.take_pasted(ctx) {
            match Link::read(&text) {
                Ok(link) => self.follow_link(link),
                Err(_) if holds_code(&text) => self.read_codes(&text),
                Err(cause) if is_link(&text) => self.files.refuse(cause),
                Err(_) => self.files.tell(Message::new("link-not-pasted")),
            }
            ctx.request_repaint();
        }
        if let Some(mut dialog) = self.share.take() {
            let stays = dialog.show(ctx, look, &mut self.settings.address);
            self.share = stays.then_some(dialog);
        }
    }

    /// What is pasted outside any field, or a link that is pasted into the Open dialog.
    fn take_pasted(&self, ctx: &Context) -> Option<String> {
        let pasted = ctx.input(|input| {
            input.events.iter().find_map(|event| match event {
                Event::Paste(text) => Some(text.clone()),
                _ => None,
            })
        })?;
        if self.keyboard_was_taken && !(self.files.asks_to_open() && is_link(&pasted)) {
            return None;
        }
        ctx.input_mut(|input| input.events.retain(|it| !matches!(it, Event::Paste(_))));
        Some(pasted)
    }
}

/// The name of a part of the dialog.
fn section(ui: &mut Ui, look: &Look, key: &str) -> Response {
    ui.label(RichText::new(look.lang.text(key)).family(strong_family()))
}
