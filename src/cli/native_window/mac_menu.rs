//! The menu bar of macOS. In winit's own, Quit ends the program with no chance to object. In this
//! one it asks the window to close.

use std::sync::Arc;

use eframe::{EventLoopBuilder, UserEvent};
use egui::{Context, ViewportCommand, ViewportId};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem as Usual, Submenu};
use winit::platform::macos::EventLoopBuilderExtMacOS;

use crate::text::Lang;

const QUIT: &str = "quit";

pub fn leave_out_the_default(builder: &mut EventLoopBuilder<UserEvent>) {
    builder.with_default_menu(false);
}

pub struct MenuBar {
    /// Without a menu, Cmd+Q reaches egui, which asks the window to close too.
    shown: Option<(Lang, Option<Menu>)>,
}

impl MenuBar {
    pub fn new(ctx: &Context) -> Self {
        let ctx = ctx.clone();
        MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
            if event.id() == QUIT {
                ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Close);
            }
        })));
        Self { shown: None }
    }

    pub fn follow(&mut self, lang: Lang) {
        if self.shown.as_ref().is_none_or(|(shown, _)| *shown != lang) {
            self.shown = Some((lang, menu(lang).inspect(Menu::init_for_nsapp).ok()));
        }
    }
}

fn menu(lang: Lang) -> muda::Result<Menu> {
    let only = Submenu::with_items(
        "Mathslate",
        true,
        &[
            &Usual::services(Some(&lang.text("mac-services"))),
            &Usual::separator(),
            &Usual::hide(Some(&lang.text("mac-hide"))),
            &Usual::hide_others(Some(&lang.text("mac-hide-others"))),
            &Usual::show_all(Some(&lang.text("mac-show-all"))),
            &Usual::separator(),
            &MenuItem::with_id(QUIT, lang.text("mac-quit"), true, "Cmd+Q".parse().ok()),
        ],
    )?;
    Menu::with_items(&[&only])
}
