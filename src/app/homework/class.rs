//! The dialog that takes in a class's results, and shows how it did.

use std::sync::Arc;

use egui::{Align, Context, Event, Key, Label, Layout, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::table;
use crate::app::files::{Answer, modal};
use crate::app::screen_reader::announce;
use crate::app::shape::Shape;
use crate::app::widgets::{ButtonStyle, button, caption, field_margin};
use crate::document::homework::{Class, Pile, codes_in};
use crate::document::lesson::Lesson;
use crate::draw::{Look, plain_text, strong_family};
use crate::platform::Platform;
use crate::text::Message;

const WIDTH: f32 = 1200.0;
const EMPTY_WIDTH: f32 = 560.0;
const SIDE_WIDTH: f32 = 270.0;
/// For the margins, the heading, the summary, the key and the buttons.
const OTHER_HEIGHT: f32 = 230.0;
/// The side needs this much, however small the class.
const LEAST_HEIGHT: f32 = 330.0;
const MOST_SLIPS: usize = 5;

#[derive(Default)]
pub struct ClassDialog {
    pub is_open: bool,
    pile: Pile,
    class: Option<Arc<Class>>,
    /// The lessons that the table was made with.
    known: Vec<Arc<Lesson>>,
    typed: String,
    asks_before_clearing: bool,
}

pub enum Request {
    Open,
    Read(String),
    Save(Arc<Class>),
}

impl ClassDialog {
    pub fn open(&mut self, more: Pile) {
        self.pile.take_in(more);
        self.known.clear();
        (self.is_open, self.asks_before_clearing) = (true, false);
    }

    /// Makes the table again if the results, or the lessons that may lend it titles, have changed.
    pub fn sort(&mut self, known: Vec<Arc<Lesson>>) {
        if !self
            .known
            .iter()
            .map(Arc::as_ptr)
            .eq(known.iter().map(Arc::as_ptr))
        {
            self.class = self.pile.class(&known, plain_text).map(Arc::new);
            self.known = known;
        }
    }

    pub fn show(&mut self, ctx: &Context, look: &Look, platform: &dyn Platform) -> Option<Request> {
        // Before the field can have it: codes are read as they are pasted, wherever the focus is.
        let mut request = take_pasted(ctx).map(Request::Read);
        let width = if self.class.is_some() {
            WIDTH
        } else {
            EMPTY_WIDTH
        };
        let answer = modal(ctx, look, &look.lang.text("class-dialog"), width, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            if let Some(class) = &self.class {
                ui.push_id("results", |ui| results(ui, look, class));
            } else {
                let about = if platform.takes_drops() {
                    "class-dialog.about"
                } else {
                    "class-dialog.no-drop"
                };
                ui.add(Label::new(look.lang.text(about)).wrap());
                let area = ScrollArea::vertical().max_height(160.0);
                area.show(ui, |ui| left_out(ui, look, self.pile.troubles()));
            }
            ui.separator();
            let opens = if platform.has_folders() {
                "class-open-folder"
            } else {
                "class-open-files"
            };
            let foot = egui::UiBuilder::new().scope_id(egui::Id::unique("class foot"));
            ui.scope_builder(foot, |ui| self.foot(ui, look, opens, &mut request))
                .inner
        });
        self.is_open = matches!(answer, Answer::Waiting);
        if !self.is_open && !self.pile.has_results() {
            *self = Self::default();
        }
        request
    }

    fn foot(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        opens: &str,
        request: &mut Option<Request>,
    ) -> Answer<()> {
        let (is_compact, class) = (Shape::of(ui).is_compact(), self.class.clone());
        let row = ui.horizontal_wrapped(|ui| {
            let style = if class.is_some() {
                ButtonStyle::Outlined
            } else {
                ButtonStyle::Primary
            };
            if button(ui, look, opens, style).clicked() {
                *request = Some(Request::Open);
            }
            if let Some(text) = self.field(ui, look) {
                *request = Some(Request::Read(text));
            }
            if class.is_some() {
                self.clearing(ui, look);
            }
            let mut ending = |ui: &mut Ui| {
                if let Some(class) = &class
                    && button(ui, look, "class-save", ButtonStyle::Primary).clicked()
                {
                    *request = Some(Request::Save(Arc::clone(class)));
                }
                !is_compact && button(ui, look, "share-close", ButtonStyle::Outlined).clicked()
            };
            if is_compact {
                return ending(ui);
            }
            let rest = vec2(ui.available_size_before_wrap().x, 32.0);
            ui.allocate_ui_with_layout(rest, Layout::right_to_left(Align::Center), ending)
                .inner
        });
        if row.inner {
            Answer::Cancelled
        } else {
            Answer::Waiting
        }
    }

    /// For a phone, which pastes only into a field, and for a code that came on paper.
    fn field(&mut self, ui: &mut Ui, look: &Look) -> Option<String> {
        let name = look.lang.text("class-paste");
        let field = TextEdit::singleline(&mut self.typed)
            .id_salt("codes")
            .hint_text(&name);
        let field = ui.add(field.margin(field_margin(ui, [8, 7])).desired_width(170.0));
        let field = field.accessible_name(name);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let is_whole = field.changed() && codes_in(&self.typed).any(|it| it.is_ok());
        (is_whole || is_entered && !self.typed.is_empty()).then(|| std::mem::take(&mut self.typed))
    }

    fn clearing(&mut self, ui: &mut Ui, look: &Look) {
        // The same button takes the question back, so that a double click loses nothing.
        let key = if self.asks_before_clearing {
            "class-clear.no"
        } else {
            "class-clear"
        };
        self.asks_before_clearing ^= button(ui, look, key, ButtonStyle::Quiet).clicked();
        if self.asks_before_clearing
            && button(ui, look, "class-clear.yes", ButtonStyle::Outlined).clicked()
        {
            *self = Self::default();
        }
    }
}

fn take_pasted(ctx: &Context) -> Option<String> {
    ctx.input_mut(|input| {
        let pasted = input
            .events
            .extract_if(.., |it| matches!(it, Event::Paste(_)));
        let texts = pasted.filter_map(|event| match event {
            Event::Paste(text) => Some(text),
            _ => None,
        });
        texts.reduce(|all, more| all + "\n" + &more)
    })
}

fn results(ui: &mut Ui, look: &Look, class: &Class) {
    ui.horizontal_wrapped(|ui| {
        announce(&ui.label(RichText::new(class.summary().text(look.lang)).family(strong_family())));
        if !class.left_out.is_empty() {
            let words = Message::new("class-left-out-count").with("count", class.left_out.len());
            ui.colored_label(look.palette().bad, words.text(look.lang));
        }
    });
    if Shape::of(ui).is_compact() {
        table::show(ui, look, class, f32::INFINITY);
        return findings(ui, look, class);
    }
    let room = (ui.content_rect().height() - OTHER_HEIGHT).max(120.0);
    ui.horizontal_top(|ui| {
        let size = vec2(ui.available_width() - SIDE_WIDTH - 20.0, 0.0);
        let column = Layout::top_down(Align::Min);
        let table = ui.allocate_ui_with_layout(size, column, |ui| {
            ui.set_width(size.x);
            table::show(ui, look, class, room);
        });
        ui.add_space(12.0);
        let height = table.response.rect.height().max(LEAST_HEIGHT.min(room));
        let area = ScrollArea::vertical()
            .id_salt("findings")
            .max_height(height);
        ui.vertical(|ui| {
            area.min_scrolled_height(height)
                .show(ui, |ui| findings(ui, look, class))
        });
    });
}

fn findings(ui: &mut Ui, look: &Look, class: &Class) {
    let (lang, palette) = (look.lang, look.palette());
    ui.spacing_mut().item_spacing.y = 2.0;
    caption(ui, lang.text("class-slips"), palette.accent);
    if class.slips.is_empty() {
        ui.weak(lang.text("class-slips.none"));
    }
    for slip in class.slips.iter().take(MOST_SLIPS) {
        ui.add_space(6.0);
        let made = Message::new("class-slip-made").with("count", slip.students);
        let made = made.with("question", class.heading(slip.place)).text(lang);
        ui.add(Label::new(RichText::new(made).size(14.0).family(strong_family())).wrap());
        ui.add(Label::new(RichText::new(slip.words.text(lang)).size(14.0)).wrap());
    }
    left_out(ui, look, &class.left_out);
    list(ui, look, ("class-repeats", palette.accent), &class.repeats);
}

fn left_out(ui: &mut Ui, look: &Look, causes: &[Message]) {
    list(ui, look, ("class-left-out", look.palette().bad), causes);
}

fn list(ui: &mut Ui, look: &Look, (key, colour): (&str, egui::Color32), lines: &[Message]) {
    if !lines.is_empty() {
        ui.add_space(12.0);
        caption(ui, look.lang.text(key), colour);
    }
    for line in lines {
        ui.add_space(4.0);
        ui.add(Label::new(RichText::new(line.text(look.lang)).size(14.0)).wrap());
    }
}
