//! The dialog that gives a link: to copy, to scan, or to put in another page.

use egui::{
    Align, Color32, Context, Frame, Id, Key, Label, Layout, Modal, Modifiers, RichText, Role,
    ScrollArea, TextEdit, Ui, vec2,
};

use super::{hosting::Hosting, qr::Qr, section};
use crate::app::files::{Answer, modal};
use crate::app::lessons::Player;
use crate::app::screen_reader::announce;
use crate::app::shape::Shape;
use crate::app::widgets::{ButtonStyle, button, field_margin, one_of};
use crate::document::homework::Handout;
use crate::document::link::{Address, Link, LinkedLesson, SAFE_CHARACTERS, Subject};
use crate::draw::Look;
use crate::export::iframe;
use crate::scene::{Hidden, Setup};
use crate::text::{Lang, Message};

const WIDTH: f32 = 760.0;
const ASKING_WIDTH: f32 = 520.0;
const QR_SIDE: f32 = 300.0;
/// With less than this beside the QR code, the code goes under the link instead.
const LEAST_COLUMN_WIDTH: f32 = 300.0;
/// For the margins, the heading and Close.
const OTHER_HEIGHT: f32 = 140.0;
/// There, Close is beside the heading.
const COMPACT_OTHER_HEIGHT: f32 = 86.0;
/// More of a link than this would only be slow to lay out. Copy takes all of it.
const SHOWN_CHARACTERS: usize = 5000;

pub struct ShareDialog {
    /// What the link can lead to. The first is what is most likely meant.
    offers: Vec<Offer>,
    chosen: usize,
    hosting: Hosting,
    embeds_bare: bool,
    /// With what it was made from, since making it takes a while.
    made: Option<(Wishes, Result<Made, Message>)>,
    /// The translation key of the button that last copied something.
    copied: Option<&'static str>,
    fills_window: bool,
}

struct Offer {
    /// A translation key.
    label: &'static str,
    title: String,
    link: Link,
}

type Wishes = (usize, Option<Address>, bool);

struct Made {
    link: String,
    snippet: String,
    qr: Option<Qr>,
}

impl ShareDialog {
    pub(super) fn new(setup: Setup, player: Option<&Player>, hosting: Hosting, lang: Lang) -> Self {
        let mut offers = Vec::new();
        if let Some(player) = player {
            let places = [("share-lesson", None), ("share-step", Some(player.place()))];
            offers.extend(places.map(|(label, place)| Offer {
                label,
                title: player.lesson().title.clone(),
                link: Link::to_lesson(player.lesson(), place),
            }));
        }
        offers.push(Offer {
            label: "share-scene",
            title: lang.text(setup.scene.title),
            link: Link::to_setup(setup),
        });
        Self::offering(offers, hosting)
    }

    pub(super) fn of_handout(handout: Handout, title: String, hosting: Hosting) -> Self {
        let (label, link) = ("share-handout", handout.link());
        Self::offering(vec![Offer { label, title, link }], hosting)
    }

    fn offering(offers: Vec<Offer>, hosting: Hosting) -> Self {
        Self {
            offers,
            chosen: 0,
            hosting,
            embeds_bare: true,
            made: None,
            copied: None,
            fills_window: false,
        }
    }

    /// Returns whether it stays open. An address that the user gives goes into `remembered`.
    pub fn show(&mut self, ctx: &Context, look: &Look, remembered: &mut Option<Address>) -> bool {
        let wishes = self.wishes();
        let (_, made) =
            (self.made.take().filter(|(known, _)| *known == wishes)).unwrap_or_else(|| {
                self.copied = None;
                (wishes.clone(), self.make())
            });
        let stays = match &made {
            Ok(Made { qr: Some(qr), .. }) if self.fills_window => {
                self.fills_window = projected(ctx, look, qr, &self.offers[self.chosen].title);
                true
            }
            made => self.in_dialog(ctx, look, made.as_ref(), remembered),
        };
        if self.wishes() != wishes {
            ctx.request_repaint();
        }
        self.made = Some((wishes, made));
        stays
    }

    fn wishes(&self) -> Wishes {
        let address = self.hosting.address().cloned();
        (self.chosen, address, self.embeds_bare)
    }

    fn make(&self) -> Result<Made, Message> {
        let (offer, address) = (&self.offers[self.chosen], self.hosting.address());
        let embedded = Link {
            is_bare: self.embeds_bare,
            ..offer.link.clone()
        };
        let link = offer.link.at(address)?;
        let title = format!("{} — Mathslate", offer.title);
        Ok(Made {
            snippet: iframe(&embedded.at(address)?, &title),
            qr: address.and_then(|_| Qr::new(&link)),
            link,
        })
    }

    fn in_dialog(
        &mut self,
        ctx: &Context,
        look: &Look,
        made: Result<&Made, &Message>,
        remembered: &mut Option<Address>,
    ) -> bool {
        let is_asking = self.hosting.address().is_none();
        let width = if is_asking { ASKING_WIDTH } else { WIDTH };
        let answer = modal(ctx, look, &look.lang.text("share-dialog"), width, |ui| {
            let is_compact = Shape::of(ui).is_compact();
            let others = if is_compact {
                COMPACT_OTHER_HEIGHT
            } else {
                OTHER_HEIGHT
            };
            let height = (ui.content_rect().height() - others).max(80.0);
            let area = ScrollArea::vertical().id_salt(is_asking).max_height(height);
            area.min_scrolled_height(height).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 8.0;
                self.subject(ui, look);
                match made {
                    Err(cause) => {
                        announce(&ui.colored_label(look.palette().bad, cause.text(look.lang)));
                    }
                    Ok(made) if is_asking => {
                        self.hosting.show(ui, look, remembered);
                        ui.separator();
                        ui.weak(look.lang.text("share-copy-alone.about"));
                        self.copy(ui, look, "share-copy-alone", &made.link);
                    }
                    Ok(made) => self.ways(ui, look, made, height, remembered),
                }
            });
            if is_compact {
                return Answer::Waiting;
            }
            let row = vec2(ui.available_width(), 34.0);
            let right = Layout::right_to_left(Align::Center);
            let close = |ui: &mut Ui| button(ui, look, "share-close", ButtonStyle::Outlined);
            if ui
                .allocate_ui_with_layout(row, right, close)
                .inner
                .clicked()
            {
                Answer::Accepted(())
            } else {
                Answer::Waiting
            }
        });
        matches!(answer, Answer::Waiting)
    }

    /// What the link leads to, and what its reader will and will not get.
    fn subject(&mut self, ui: &mut Ui, look: &Look) {
        if self.offers.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                let labels = self.offers.iter().map(|it| it.label.to_owned()).enumerate();
                let pressed = one_of(ui, look, Role::Button, Some(&self.chosen), labels);
                self.chosen = pressed.unwrap_or(self.chosen);
            });
        }
        let Offer { title, link, .. } = &self.offers[self.chosen];
        let opens = match &link.subject {
            Subject::Setup(setup) if setup.view.hidden == Hidden::Nothing => {
                Message::new("share-opens-scene")
            }
            Subject::Setup(_) => Message::new("share-opens-question"),
            Subject::Handout(_) => Message::new("share-opens-handout"),
            Subject::Lesson(_, None) => Message::new("share-opens-lesson"),
            Subject::Lesson(_, Some(place)) => {
                Message::new("share-opens-step").with("number", place + 1)
            }
        };
        let mut words = opens.with("title", title.as_str()).text(look.lang);
        if let Subject::Lesson(LinkedLesson::Whole(_), _) = link.subject {
            words = format!("{words} {}", look.lang.text("share-without-notes"));
        }
        if let Subject::Lesson(_, None) = link.subject {
            words = format!("{words} {}", look.lang.text("share-not-handout"));
        }
        ui.add(Label::new(words).wrap());
    }

    fn ways(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        made: &Made,
        height: f32,
        remembered: &mut Option<Address>,
    ) {
        let room = ui.available_width();
        // On a phone, either way up, the whole code is in view without scrolling.
        let foot = ui.min_rect().top() + height;
        let fitting = |ui: &Ui| (foot - ui.cursor().top()).min(room).clamp(120.0, QR_SIDE);
        let side = fitting(ui);
        let is_beside = made.qr.is_some() && room - side >= LEAST_COLUMN_WIDTH;
        ui.horizontal_top(|ui| {
            if is_beside {
                ui.vertical(|ui| self.code(ui, look, made, side));
                ui.add_space(10.0);
            }
            ui.vertical(|ui| {
                copyable(ui, look, "share-link", &made.link);
                self.copy(ui, look, "share-copy", &made.link);
                if made.link.len() > SAFE_CHARACTERS {
                    let long = match self.offers[self.chosen].link.subject {
                        Subject::Handout(_) => Message::new("handout-link-long"),
                        _ => Message::new("share-long"),
                    };
                    ui.weak(long.with("count", made.link.len()).text(look.lang));
                }
                if !is_beside {
                    self.code(ui, look, made, fitting(ui));
                }
                ui.separator();
                copyable(ui, look, "share-embed", &made.snippet);
                ui.checkbox(&mut self.embeds_bare, look.lang.text("share-bare"));
                self.copy(ui, look, "share-copy-snippet", &made.snippet);
                if !matches!(self.hosting, Hosting::Here(_)) {
                    ui.separator();
                }
                self.hosting.show(ui, look, remembered);
            });
        });
    }

    fn code(&mut self, ui: &mut Ui, look: &Look, made: &Made, side: f32) {
        let Some(qr) = &made.qr else {
            ui.weak(look.lang.text("share-no-qr"));
            return;
        };
        let width = if ui.available_width() < side + LEAST_COLUMN_WIDTH {
            ui.available_width()
        } else {
            side
        };
        let centred = Layout::top_down(Align::Center);
        ui.allocate_ui_with_layout(vec2(width, 0.0), centred, |ui| {
            let code = qr.show(ui, side, &look.lang.text("share-qr"));
            let enlarge = button(ui, look, "share-enlarge", ButtonStyle::Outlined);
            self.fills_window |= code.clicked() || enlarge.clicked();
            if qr.is_dense() {
                ui.weak(look.lang.text("share-dense"));
            }
        });
    }

    fn copy(&mut self, ui: &mut Ui, look: &Look, key: &'static str, text: &str) {
        let style = match key {
            "share-copy" => ButtonStyle::Primary,
            _ => ButtonStyle::Outlined,
        };
        ui.horizontal_wrapped(|ui| {
            if button(ui, look, key, style).clicked() {
                ui.copy_text(text.to_owned());
                self.copied = Some(key);
            }
            if self.copied == Some(key) {
                ui.colored_label(look.palette().good, look.lang.text("share-copied"));
            }
        });
    }
}

/// Text that can be read and selected, under its name.
fn copyable(ui: &mut Ui, look: &Look, key: &str, text: &str) {
    let label = section(ui, look, key);
    let shortened = text
        .get(..SHOWN_CHARACTERS)
        .map(|start| format!("{start}…"));
    let mut shown = shortened.as_deref().unwrap_or(text);
    let field = TextEdit::singleline(&mut shown)
        .id_salt(key)
        .margin(field_margin(ui, [8, 8]));
    ui.add(field.desired_width(f32::INFINITY))
        .labelled_by(label.id);
}

/// The code alone, as large as the window allows. Returns whether it stays.
fn projected(ctx: &Context, look: &Look, qr: &Qr, title: &str) -> bool {
    const HEAD: f32 = 56.0;
    let window = ctx.content_rect().size();
    let modal = Modal::new(Id::unique("projected code")).frame(Frame::new().fill(Color32::WHITE));
    let shown = modal.backdrop_color(Color32::WHITE).show(ctx, |ui| {
        ui.set_width(window.x - 16.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        let right = Layout::right_to_left(Align::Center);
        let head = ui.allocate_ui_with_layout(vec2(ui.available_width(), HEAD), right, |ui| {
            let back = button(ui, look, "share-back", ButtonStyle::Outlined);
            let title = RichText::new(title).size(24.0).color(Color32::BLACK);
            ui.centered_and_justified(|ui| ui.add(Label::new(title).truncate()));
            back
        });
        let side = ui.available_width().min(window.y - HEAD - 4.0).max(1.0);
        let code = ui.vertical_centered(|ui| qr.show(ui, side, &look.lang.text("share-qr")));
        head.inner.clicked() || code.inner.clicked()
    });
    !(shown.inner || ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)))
}
