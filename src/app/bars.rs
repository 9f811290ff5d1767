//! The two bars at the top: topics and the menu, then the topic's scenes and the view's tools.

use egui::{Align, Layout, Panel, Popup, Rect, Response, Role, Ui, UiBuilder};

use super::App;
use super::commands::{Command, Entry, GROUPS, Group, SHARE};
use super::files::FileCommand;
use super::icons::Icon;
use super::shape::{Shape, TARGET};
use super::widgets::{Button, ButtonStyle, fixed};
use crate::draw::Look;
use crate::text::Lang;
use crate::topics::{self, TOPICS};

const VIEW_TOOLS: [Command; 3] = [Command::HideAnswers, Command::Pin, Command::Fit];
/// These stand under the groups, not in one.
const MENU_FOOT: [Command; 2] = [Command::Help, Command::About];

impl App {
    pub(super) fn bars(&mut self, ui: &mut Ui, look: &Look) {
        let [topics, scenes] = if look.touch {
            [TARGET + 4.0; 2]
        } else {
            [44.0, 42.0]
        };
        fixed(Panel::top("topics"), topics, look.palette().paper, [10, 0]).show(ui, |ui| {
            ui.horizontal_centered(|ui| self.topic_bar(ui, look))
        });
        fixed(Panel::top("scenes"), scenes, look.palette().panel, [10, 0]).show(ui, |ui| {
            ui.horizontal_centered(|ui| self.scene_bar(ui, look))
        });
    }

    fn topic_bar(&mut self, ui: &mut Ui, look: &Look) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let menu = Button::icon_only(Icon::Menu, look.lang.text("menu")).show(ui, look);
        Popup::menu(&menu).show(|ui| self.menu(ui, look));
        for index in 0..TOPICS.len() {
            self.command_button(ui, look, Command::Topic(index), |it| {
                it.style(ButtonStyle::Tab).role(Role::Tab)
            });
        }
        self.at_the_right(ui, look, |app, ui, is_roomy| {
            app.command_button(ui, look, Command::Lessons, |it| it.named(is_roomy));
            let share = Button::icon_only(Icon::Share, look.lang.text(SHARE.label));
            Popup::menu(&share.named(is_roomy).show(ui, look)).show(|ui| app.share_menu(ui, look));
            app.command_button(ui, look, Command::Present, |it| it.named(is_roomy));
            ui.add_space(8.0);
            app.command_button(ui, look, Command::Lang(app.other_language()), |it| {
                it.style(ButtonStyle::Outlined).small()
            });
        });
    }

    /// In its own words, it is what someone who needs it will recognize.
    pub(super) fn other_language(&self) -> Lang {
        let other = Lang::ALL.into_iter().find(|it| *it != self.lang.language());
        other.unwrap_or_default()
    }

    pub(super) fn share_menu(&mut self, ui: &mut Ui, look: &Look) {
        self.menu_items(ui, look, SHARE);
        ui.separator();
        self.menu_item(ui, look, Command::File(FileCommand::Save).entry());
    }

    fn scene_bar(&mut self, ui: &mut Ui, look: &Look) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let open = self.session.scene();
        for &scene in TOPICS[topics::topic_index(open)].scenes {
            let tab = Button::new(look.lang.text(scene.title))
                .role(Role::Tab)
                .selected(scene == open);
            let about = look.lang.text(&format!("{}.about", scene.title));
            if tab.show(ui, look).on_hover_text(about).clicked() {
                self.session.turn_to(scene);
            }
        }
        self.at_the_right(ui, look, |app, ui, is_roomy| {
            for command in [Command::Undo, Command::Redo] {
                app.command_button(ui, look, command, |it| it.named(false));
            }
            ui.add_space(8.0);
            for command in VIEW_TOOLS {
                app.command_button(ui, look, command, |it| it.named(is_roomy));
            }
        });
    }

    /// Sets tools against the right edge, with their names if those fit. They are measured first and
    /// then laid out from the left, so that Tab goes through them in reading order.
    fn at_the_right(&mut self, ui: &mut Ui, look: &Look, tools: impl Fn(&mut Self, &mut Ui, bool)) {
        let room = ui.available_rect_before_wrap();
        let layout = Layout::left_to_right(Align::Center);
        let key = ui
            .scope_id()
            .with((look.lang, look.touch, ui.pixels_per_point().to_bits()));
        let [named, bare] = ui
            .data(|data| data.get_temp::<[f32; 2]>(key))
            .unwrap_or_else(|| {
                let widths = [true, false].map(|is_roomy| {
                    let builder = UiBuilder::new()
                        .id_salt(is_roomy)
                        .max_rect(room)
                        .layout(layout);
                    let mut trial = ui.new_child(builder.sizing_pass().invisible());
                    tools(self, &mut trial, is_roomy);
                    trial.min_rect().width()
                });
                ui.data_mut(|data| data.insert_temp(key, widths));
                ui.request_discard("measured a bar's tools");
                widths
            });
        let is_roomy = named <= room.width();
        let left = (room.right() - if is_roomy { named } else { bare }).max(room.left());
        let place = Rect::from_x_y_ranges(left..=room.right().max(left), room.y_range());
        let builder = UiBuilder::new()
            .scope_id(ui.scope_id().with("tools"))
            .max_rect(place)
            .layout(layout);
        tools(self, &mut ui.new_child(builder), is_roomy);
    }

    pub(super) fn command_button(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        command: Command,
        style: impl FnOnce(Button) -> Button,
    ) -> Response {
        let entry = command.entry();
        let mut button = Button::new(look.lang.text(entry.label));
        if let Some(icon) = entry.icon {
            button = button.icon(icon);
        }
        if let Some(is_on) = self.is_on(command) {
            button = button.selected(is_on);
        }
        let mut response = style(button)
            .enabled(self.is_enabled(command))
            .show(ui, look);
        if response.hovered() {
            let help = look.lang.optional_text(&format!("{}.help", entry.label));
            for line in help.into_iter().chain(entry.keys(ui, look.lang).next()) {
                response = response.on_hover_text(line);
            }
        }
        if response.clicked() {
            self.perform(ui, command);
        }
        response
    }

    fn menu(&mut self, ui: &mut Ui, look: &Look) {
        // Share has a button of its own.
        for group in GROUPS.iter().filter(|it| it.label != SHARE.label) {
            let name = look.lang.text(group.label);
            ui.menu_button(name, |ui| self.menu_items(ui, look, group));
        }
        ui.separator();
        for command in MENU_FOOT {
            self.menu_item(ui, look, command.entry());
        }
    }

    pub(super) fn menu_items(&mut self, ui: &mut Ui, look: &Look, group: &Group) {
        for entry in group
            .entries()
            .filter(|it| !MENU_FOOT.contains(&it.command))
        {
            // Share's pictures, paper and homework stand apart.
            if [Command::File(FileCommand::Worksheet), Command::HandOut].contains(&entry.command) {
                ui.separator();
            }
            self.menu_item(ui, look, entry);
        }
    }

    pub(super) fn menu_item(&mut self, ui: &mut Ui, look: &Look, entry: Entry) {
        let keys = entry
            .keys(ui, look.lang)
            .next()
            .filter(|_| !Shape::of(ui).is_compact());
        let item = egui::Button::new(look.lang.text(entry.label))
            .shortcut_text(keys.unwrap_or_default())
            .selected(self.is_on(entry.command) == Some(true))
            .wrap_mode(egui::TextWrapMode::Extend);
        if ui
            .add_enabled(self.is_enabled(entry.command), item)
            .clicked()
        {
            self.perform(ui, entry.command);
            ui.close();
        }
    }
}
