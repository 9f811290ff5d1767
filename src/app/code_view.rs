//! The Code view, which takes the place of the worked solution for those who ask for it.

use egui::{Align, Layout, RichText, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo};

use super::App;
use super::commands::Command;
use super::shape::Shape;
use super::widgets::{Button, ButtonStyle, focus_ring, one_of, small_button};
use crate::draw::{self, CodeBlock, Look};
use crate::listing::{Difference, Game, Language, Line, start_of};
use crate::scene::{Code, Program, Recipe};
use crate::text::Message;

/// With less height than this, the call follows the functions instead of staying in sight.
const TALL_VIEW: f32 = 380.0;
/// The most of the height that the call takes.
const CALL_SHARE: f32 = 0.42;

#[derive(Default)]
pub struct CodeView {
    /// In place of the worked solution. It is not remembered, so a class never starts with it.
    pub(super) is_open: bool,
    /// The recipe that the reader has picked. It holds for as long as the case and the figure's
    /// recipe are those that it was picked with.
    picked: Option<((u64, Recipe), Recipe)>,
    /// The listing, and the function of it, that were scrolled to last.
    scrolled_for: Option<(&'static str, &'static str, Language)>,
    /// Of both blocks, with a scroll bar or without, so that they have one size of type.
    width: f32,
}

impl App {
    /// Opens the Code view, in whichever layout the window has.
    pub fn show_code(&mut self) {
        self.code_view.is_open = true;
        self.sheet.show_code();
    }

    /// The switch between the worked solution and the code.
    pub(super) fn solution_or_code(&mut self, ui: &mut Ui, look: &Look) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (key, is_code) in [("code-switch.solution", false), ("code-switch", true)] {
                let button = Button::new(look.lang.text(key)).style(ButtonStyle::Tab);
                let button = button.small().role(Role::RadioButton);
                let is_shown = self.code_view.is_open == is_code;
                if button.selected(is_shown).show(ui, look).clicked() {
                    self.code_view.is_open = is_code;
                    ui.request_repaint();
                }
            }
            if self.code_view.is_open && self.session.page().has_code() {
                self.copy_button(ui, look);
            }
        });
    }

    pub(super) fn code(&mut self, ui: &mut Ui, look: &Look) {
        let Some(code) = self.session.page().code() else {
            ui.weak(look.lang.text("code-later"));
            return;
        };
        self.code_view.width = ui.available_width() - ui.spacing().scroll.allocated_width();
        let area = |name| {
            let area = ScrollArea::vertical().id_salt((name, self.session.scene().id));
            area.auto_shrink([false, true]).min_scrolled_height(0.0)
        };
        let (upper, lower) = (area("functions"), area("call"));
        let is_tall = ui.available_height() >= TALL_VIEW;
        let mut choices = |ui: &mut Ui| {
            let program = self.code_choices(ui, look, &code);
            let lines = program.functions(self.settings.code_language, look.lang);
            legend(ui, look, &lines);
            let blocks = [
                self.block(ui, look, program, &lines),
                self.call_block(ui, look, program),
            ];
            (blocks, self.subject_line(program, &lines))
        };
        if !is_tall {
            upper.show(ui, |ui| {
                let ([functions, call], _) = choices(ui);
                readable(ui, look, "code-functions", functions);
                readable(ui, look, "code-call", call);
            });
            return;
        }
        let ([functions, call], subject) = choices(ui);
        let room = ui.available_height() - ui.spacing().item_spacing.y;
        let mut upper = upper.max_height(room - call.size.y.min(CALL_SHARE * room));
        if let Some(line) = subject {
            upper = upper.vertical_scroll_offset(functions.top_of(line));
            ui.request_repaint();
        }
        upper.show(ui, |ui| readable(ui, look, "code-functions", functions));
        // The results are at its end.
        let lower = lower.stick_to_bottom(true);
        lower.show(ui, |ui| readable(ui, look, "code-call", call));
    }

    /// The line to scroll to, once for each listing. After that the reader is left alone.
    fn subject_line(&mut self, program: &Program, lines: &[Line]) -> Option<usize> {
        let language = self.settings.code_language;
        let now = Some((program.listing.name, program.subject, language));
        (std::mem::replace(&mut self.code_view.scrolled_for, now) != now)
            .then(|| start_of(program.subject, lines, language).unwrap_or(0))
    }

    fn chosen<'a>(&self, code: &'a Code) -> &'a Program {
        let case = (self.session.generation(), code.recipe);
        let picked = self.code_view.picked.filter(|it| it.0 == case);
        code.program(picked.map(|it| it.1))
    }

    /// Shows the languages and the recipes, and returns the program that is chosen.
    fn code_choices<'a>(&mut self, ui: &mut Ui, look: &Look, code: &'a Code) -> &'a Program {
        let is_compact = Shape::of(ui).is_compact();
        let has_game = Game::of_scene(self.session.scene().id).is_some();
        let shares_row = !is_compact && !has_game && code.programs.len() <= 2;
        ui.horizontal(|ui| {
            self.languages(ui, look);
            if shares_row {
                ui.add_space(8.0);
                self.recipes(ui, look, code);
            } else if is_compact {
                // Elsewhere it stands beside the switch.
                self.copy_button(ui, look);
            }
        });
        if !shares_row && (has_game || code.programs.len() > 1) {
            ui.horizontal_wrapped(|ui| {
                self.recipes(ui, look, code);
                self.game_button(ui, look);
            });
        }
        self.chosen(code)
    }

    fn languages(&mut self, ui: &mut Ui, look: &Look) {
        if let Some(language) = language_switch(ui, look, self.settings.code_language) {
            self.perform(ui, Command::CodeLanguage(language));
        }
    }

    fn recipes(&mut self, ui: &mut Ui, look: &Look, code: &Code) {
        ui.spacing_mut().item_spacing.x = 3.0;
        let all = code.programs.iter().filter(|_| code.programs.len() > 1);
        let all = all.map(|it| (it.recipe, format!("code-{}", it.recipe.name())));
        let chosen = self.chosen(code).recipe;
        if let Some(recipe) = one_of(ui, look, Role::RadioButton, Some(&chosen), all) {
            self.code_view.picked = Some(((self.session.generation(), code.recipe), recipe));
        }
    }

    fn game_button(&mut self, ui: &mut Ui, look: &Look) {
        if let Some(game) = Game::of_scene(self.session.scene().id) {
            ui.add_space(8.0);
            let name = look.lang.text(&format!("game-{}", game.name));
            if small_button(ui, look, "game-save")
                .on_hover_text(name)
                .clicked()
            {
                self.save_game(ui, game);
            }
        }
    }

    /// At the right end of a row.
    fn copy_button(&mut self, ui: &mut Ui, look: &Look) {
        let layout = Layout::right_to_left(Align::Center);
        let button = ui.with_layout(layout, |ui| small_button(ui, look, "code-copy"));
        if button.inner.clicked()
            && let Some(code) = self.session.page().code()
        {
            ui.copy_text(
                self.chosen(&code)
                    .text(self.settings.code_language, look.lang),
            );
            self.files.tell(Message::new("code-copied"));
        }
    }

    fn call_block(&self, ui: &Ui, look: &Look, program: &Program) -> CodeBlock {
        let call = program.call(self.settings.code_language, look.lang);
        self.block(ui, look, program, &Line::all_of(&call))
    }

    fn block(&self, ui: &Ui, look: &Look, program: &Program, lines: &[Line]) -> CodeBlock {
        let width = self.code_view.width;
        let language = self.settings.code_language;
        CodeBlock::new(ui, look, lines, language, &program.variables, width)
    }
}

/// Returns the language that is pressed.
pub(super) fn language_switch(ui: &mut Ui, look: &Look, chosen: Language) -> Option<Language> {
    ui.spacing_mut().item_spacing.x = 3.0;
    let all = Language::ALL.map(|it| (it, it.label().to_owned()));
    one_of(ui, look, Role::RadioButton, Some(&chosen), all)
}

/// Says what the marks mean, and to a screen reader, which lines have them.
fn legend(ui: &mut Ui, look: &Look, lines: &[Line]) {
    let Some(difference) = lines.iter().find_map(|it| it.difference) else {
        return;
    };
    let words = look.lang.text(match difference {
        Difference::Flawed => "code-marked.flawed",
        Difference::Mended => "code-marked",
    });
    let legend = ui.label(RichText::new(words).size(13.0).color(look.palette().muted));
    let marked = lines.iter().filter(|it| it.difference.is_some());
    let marked: Vec<_> = marked.map(|it| it.text.trim()).collect();
    ui.accesskit_node_builder(legend.id, |node| node.set_description(marked.join("\n")));
}

/// Under a name, at which the keyboard stops so that the arrows can scroll it.
fn readable(ui: &mut Ui, look: &Look, name: &str, block: CodeBlock) {
    let builder = UiBuilder::new().id_salt(name);
    let builder = builder.sense(Sense::focusable_noninteractive());
    let response = ui
        .scope_builder(builder, |ui| block.show(ui, look))
        .response;
    response.widget_info(|| WidgetInfo::labeled(Role::Document, true, look.lang.text(name)));
    let seen = ui.clip_rect().intersect(response.rect);
    focus_ring(ui, look, &response, seen.shrink(4.0));
    if response.gained_focus() && !seen.is_positive() {
        response.scroll_to_me(Some(Align::Min));
    }
    ui.scroll_with_delta(-60.0 * draw::arrows(ui, &response));
}
