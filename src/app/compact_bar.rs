//! The one bar of the compact layout: the menu, the scene, and as many tools as there is room for.

use egui::{Panel, Popup, PopupCloseBehavior, Response, Role, ScrollArea, Ui};

use super::App;
use super::commands::{Command, GROUPS};
use super::icons::Icon;
use super::shape::TARGET;
use super::widgets::{Button, ButtonStyle, caption, fixed, fold};
use crate::draw::Look;
use crate::topics::TOPICS;

/// What the menu and three tools leave of a phone's width.
const PICKER_WIDTH: f32 = 174.0;
const MENU_WIDTH: f32 = 340.0;
/// The first are the last to be left to the menu.
const TOOLS: [Command; 5] = [
    Command::Lessons,
    Command::HideAnswers,
    Command::Undo,
    Command::Present,
    Command::Pin,
];

impl App {
    pub(super) fn compact_bar(&mut self, ui: &mut Ui, look: &Look) {
        if self.is_bare {
            return;
        }
        let bar = fixed(
            Panel::top("bar"),
            TARGET + 4.0,
            look.palette().paper,
            [4, 1],
        );
        bar.show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.horizontal(|ui| {
                let menu = Button::icon_only(Icon::Menu, look.lang.text("menu")).show(ui, look);
                drop_down(&menu, |ui| self.compact_menu(ui, look));
                let picker = Button::new(look.lang.text(self.session.scene().title));
                let picker = picker.icon(Icon::Down).style(ButtonStyle::Outlined);
                let picker = picker.width(PICKER_WIDTH).show(ui, look);
                drop_down(&picker, |ui| self.scene_list(ui, look));

                // One place is Share's.
                let places = (ui.available_width() / TARGET) as usize;
                let tools = &TOOLS[..places.saturating_sub(1).min(TOOLS.len())];
                ui.add_space((ui.available_width() - (tools.len() + 1) as f32 * TARGET).max(0.0));
                for &command in tools.iter().rev() {
                    self.command_button(ui, look, command, |it| it.named(false));
                }
                let share = Button::icon_only(Icon::Share, look.lang.text("group-share"));
                drop_down(&share.show(ui, look), |ui| self.share_menu(ui, look));
            });
        });
    }

    fn scene_list(&mut self, ui: &mut Ui, look: &Look) {
        for topic in TOPICS {
            caption(ui, look.lang.text(topic.title), look.palette().accent);
            ui.horizontal_wrapped(|ui| {
                for &scene in topic.scenes {
                    let button = Button::outlined(look.lang.text(scene.title)).role(Role::Tab);
                    let button = button.selected(scene == self.session.scene());
                    if button.show(ui, look).clicked() {
                        self.session.turn_to(scene);
                        ui.close();
                    }
                }
            });
        }
    }

    /// Its groups unfold in place, for there is no room beside it.
    fn compact_menu(&mut self, ui: &mut Ui, look: &Look) {
        let language = Command::Lang(self.other_language());
        ui.horizontal_wrapped(|ui| {
            for &command in [language]
                .iter()
                .chain(&TOOLS[1..])
                .chain(&[Command::Glossary, Command::Help])
            {
                let outlined = |it: Button| it.style(ButtonStyle::Outlined).small();
                if self.command_button(ui, look, command, outlined).clicked() {
                    ui.close();
                }
            }
        });
        ui.separator();
        for group in &GROUPS {
            if fold(ui, look, group.label, egui::Id::unique(group.label)) {
                ui.indent(group.label, |ui| self.menu_items(ui, look, group));
            }
        }
        ui.separator();
        self.menu_item(ui, look, Command::About.entry());
    }
}

/// A menu that scrolls, and stays open until one of its items closes it.
fn drop_down(button: &Response, content: impl FnOnce(&mut Ui)) {
    let room = button.ctx.content_rect();
    let menu = Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    menu.show(|ui| {
        ui.set_width(MENU_WIDTH.min(room.width() - 28.0).max(1.0));
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 4.0);
        let height = (room.bottom() - button.rect.bottom() - 28.0).max(TARGET);
        let area = ScrollArea::vertical().max_height(height);
        area.min_scrolled_height(height).show(ui, content);
    });
}
