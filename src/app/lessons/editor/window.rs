//! Where the editor meets the rest of the window: its commands, and its place on the screen.

use std::path::{Path, PathBuf};

use egui::{Context, Margin, Panel, ScrollArea, Ui};

use super::Editor;
use super::arranging::arrangement;
use crate::app::App;
use crate::app::files::stem_from;
use crate::app::lessons::parts::MARGIN;
use crate::app::lessons::step;
use crate::app::widgets::{caption, fixed, small_button};
use crate::app::{keypad, shape::Shape};
use crate::document::about_file;
use crate::document::lesson::SOURCES;
use crate::document::lesson::draft::Draft;
use crate::draw::Look;
use crate::text::Message;

/// A narrower stage has only the controls under it, and no worked solution.
const ROOMY_STAGE: f32 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteCommand {
    New,
    /// The lesson that is playing, a copy of it if it is built in, or else the user's own.
    Edit,
    AddStep,
    AddPicture,
    Save,
    Discard,
    Finish,
}

impl App {
    pub(in crate::app) fn can_write(&self, command: WriteCommand) -> bool {
        let lessons = &self.lessons;
        let has_lesson = lessons.player().is_some() || lessons.own.is_some();
        !self.is_bare
            && match command {
                WriteCommand::New | WriteCommand::AddStep => true,
                WriteCommand::Edit => has_lesson && lessons.editor().is_none(),
                _ => lessons.editor().is_some(),
            }
    }

    pub(in crate::app) fn write(&mut self, ctx: &Context, command: WriteCommand) {
        self.lessons.desk.recall(&*self.platform);
        let done = match command {
            WriteCommand::New => {
                let editor = self.new_lesson();
                self.show_editor(ctx, editor);
                Ok(())
            }
            WriteCommand::Edit => self.lesson_to_edit().map(|it| self.show_editor(ctx, it)),
            WriteCommand::AddStep => self.add_scene_as_step(),
            WriteCommand::AddPicture => return self.ask_for_picture(ctx),
            WriteCommand::Save => return self.save_lesson(ctx),
            WriteCommand::Discard => return self.discard_changes(),
            WriteCommand::Finish => {
                if self
                    .lessons
                    .editor()
                    .is_some_and(|it| it.first_mistake().is_some())
                {
                    self.files.tell(Message::new("editor-left-mistaken"));
                }
                return self.lessons.finish_editing();
            }
        };
        if let Err(cause) = done {
            self.files.warn(cause);
        }
    }

    fn show_editor(&mut self, ctx: &Context, editor: Editor) {
        if self.is_presenting() {
            self.set_presenting(ctx, false);
        }
        self.lessons.begin_editing(editor);
        self.lessons.is_open = true;
    }

    /// No two lessons may share one, or they would share their progress.
    fn fresh_id(&self) -> String {
        format!("lesson-{:08x}", self.platform.fresh_seed())
    }

    fn blank_draft(&self) -> Draft {
        Draft::blank(
            &self.fresh_id(),
            &self.lang.text("editor-untitled"),
            self.lang,
        )
    }

    /// Its one step has the present scene.
    fn new_lesson(&self) -> Editor {
        let (lang, setup) = (self.lang, arrangement(&self.session));
        let mut draft = self.blank_draft();
        draft.add_step(0, &lang.text(setup.scene.title), &setup);
        let mut editor = Editor::of(draft, None);
        editor.wants_focus = Some("editor-title");
        editor
    }

    fn lesson_to_edit(&mut self) -> Result<Editor, Message> {
        let player = self.lessons.player();
        let place = player.map(super::Player::place);
        let built_in = player
            .filter(|_| !self.lessons.plays_own)
            .and_then(|player| {
                let lesson = player.lesson();
                let sources = SOURCES
                    .iter()
                    .filter(|it| it.language == lesson.lang.code());
                sources
                    .map(|it| it.text)
                    .find(|it| it.contains(&format!("\nid: {}\n", lesson.id)))
                    .zip(Some(lesson))
            });
        let mut editor = match built_in {
            Some((text, lesson)) => {
                let mut draft = Draft::new(text);
                let title = Message::new("editor-copy-title").with("title", lesson.title.as_str());
                draft.set_title(&title.text(lesson.lang));
                draft.set_id(&self.fresh_id());
                Editor::of(draft, None)
            }
            None => self.own_to_edit()?.unwrap_or_else(|| self.new_lesson()),
        };
        if let Some(place) = place {
            editor.go_to_played(place);
        }
        Ok(editor)
    }

    /// With the changes that it was left with, if there are any.
    fn own_to_edit(&mut self) -> Result<Option<Editor>, Message> {
        let (desk, platform) = (&mut self.lessons.desk, &*self.platform);
        desk.set_aside();
        let Some(own) = &self.lessons.own else {
            return Ok(None);
        };
        let is_it = |it: &Editor| {
            own.draft == Some(it.number) || it.filing.path.as_ref() == Some(&own.path)
        };
        Ok(match (desk.take_aside(is_it), &own.linked) {
            (Some(editor), _) => Some(editor),
            (None, Some(text)) => Some(Editor::of(Draft::new(text), None)),
            (None, None) if own.draft.is_some() => None,
            (None, None) => Some(Editor::of_file(platform, &own.path)?),
        })
    }

    /// With the panel closed it stays closed, so that one scene after another can be collected.
    fn add_scene_as_step(&mut self) -> Result<(), Message> {
        let (setup, lang) = (arrangement(&self.session), self.lang);
        if self.lessons.own.is_none() {
            self.lessons.recall_own(&*self.platform);
        }
        // Someone else's lesson, from a link, is not for adding to unasked.
        let is_linked = self
            .lessons
            .own
            .as_ref()
            .is_some_and(|it| it.linked.is_some());
        let own = if is_linked { None } else { self.own_to_edit()? };
        let own = own.or_else(|| self.lessons.desk.take_aside(|it| it.filing.is_unsaved));
        let mut editor = own.unwrap_or_else(|| Editor::of(self.blank_draft(), None));
        let is_added = editor.add_step(editor.draft.step_count(), &setup, lang);
        let news = Message::new("editor-added").with("number", editor.draft.step_count());
        let news = news.with("title", editor.title(lang));
        editor.wants_focus = Some("editor-step-title").filter(|_| self.lessons.is_open);
        // A lesson that is being presented goes on.
        if self.is_presenting() {
            self.lessons.desk.aside.push(editor);
        } else {
            self.lessons.begin_editing(editor);
        }
        if !is_added {
            return Err(Message::new("editor-cannot-add"));
        } else if self.lessons.editor().is_none() {
            self.files.tell(news);
        }
        Ok(())
    }

    fn save_lesson(&mut self, ctx: &Context) {
        let platform = &*self.platform;
        let Some(editor) = self.lessons.editor_mut() else {
            return;
        };
        let stem = &stem_from(&editor.title(self.lang)).to_lowercase();
        match editor.filing.path.clone() {
            Some(path) if editor.would_overwrite(platform) => {
                self.ask_to_save_lesson(ctx, stem, Some(about_file("editor-overtaken", &path)));
            }
            None if platform.has_folders() => self.ask_to_save_lesson(ctx, stem, None),
            path => {
                let path = path.unwrap_or_else(|| PathBuf::from(format!("{stem}.md")));
                if let Err(cause) = self.save_lesson_as(&path) {
                    self.ask_to_save_lesson(ctx, stem, Some(cause));
                }
            }
        }
    }

    pub(in crate::app) fn save_lesson_as(&mut self, path: &Path) -> Result<(), Message> {
        if let Some(editor) = &mut self.lessons.desk.open {
            editor.save(&*self.platform, path)?;
            self.lessons.remember_file(path);
            self.files.tell(about_file("files-saved", path));
        }
        Ok(())
    }

    fn discard_changes(&mut self) {
        if let Some(editor) = self.lessons.editor_mut() {
            (editor.filing.is_unsaved, editor.keeping.is_due) = (false, true);
            editor.whole_check = super::Check::default();
        }
        self.lessons.finish_editing();
        self.lessons.desk.keep(&*self.platform);
        self.lessons.desk.aside.retain(|it| it.filing.is_unsaved);
    }

    pub(in crate::app) fn add_picture(&mut self, name: &str, address: &str) {
        let editor = self.lessons.desk.open.as_mut();
        if let Some((step, editor)) = editor.and_then(|it| Some((it.step()?, it)))
            && let Err(cause) = editor.change(|draft| draft.add_picture(step, name, address))
        {
            self.files.warn(cause);
        }
    }

    /// Turns to the draft's first mistake and says so, if it has one. Nothing older is shared instead.
    pub(in crate::app) fn refuses_to_share(&mut self) -> bool {
        let Some(editor) = self.lessons.editor_mut() else {
            return false;
        };
        let news = match editor.first_mistake().map(|it| it.step) {
            _ if !editor.whole_check.is_of(editor.revision) => "editor-still-checking",
            Some(step) => {
                editor.go_to(step.unwrap_or(editor.place));
                "editor-mend-first"
            }
            None => return false,
        };
        self.files.tell(Message::new(news));
        true
    }

    /// Call it before the window may close, which waits for the drafts to be kept.
    pub(in crate::app) fn follow_drafts(&mut self, ctx: &Context) {
        if self.is_presenting() && self.lessons.editor().is_some() {
            self.lessons.finish_editing();
        }
        let is_held = ctx.input(|input| input.pointer.any_down() || !input.keys_down.is_empty());
        if let Some(editor) = self.lessons.editor_mut()
            && !is_held
            && !self.session.is_moving()
            && editor.take_scene(&self.session, self.lang)
        {
            ctx.request_repaint();
        }
        if self.files.is_closing() {
            self.lessons.desk.keep(&*self.platform);
        }
        self.lessons.follow_draft(&self.platform, ctx);
        self.files.has_words_at_risk = self.lessons.desk.is_at_risk();
    }

    /// For a page that is about to be closed.
    pub fn would_lose_work(&mut self) -> bool {
        self.lessons.desk.keep(&*self.platform);
        self.files.is_writing() || self.lessons.desk.is_at_risk()
    }

    /// The form, the preview and the stage, side by side.
    pub(in crate::app) fn writing_desk(&mut self, ui: &mut Ui, look: &Look) {
        let (room, palette) = (ui.available_size(), look.palette());
        let column = |name, width, fill| fixed(Panel::left(name), width, fill, [MARGIN, 8]);
        column("editor", (0.34 * room.x).min(420.0), palette.paper)
            .show(ui, |ui| self.editor_form(ui, look));
        column("preview", (0.3 * room.x).min(356.0), palette.panel).show(ui, |ui| {
            keypad::leave_room(ui);
            self.editor_preview(ui, look);
        });
        if ui.available_width() >= ROOMY_STAGE {
            return self.main_area(ui, look);
        }
        fixed(
            Panel::bottom("arranging"),
            0.4 * room.y,
            palette.panel,
            [0, 0],
        )
        .show(ui, |ui| {
            let area = ScrollArea::vertical().id_salt(self.session.scene().id);
            let area = area.auto_shrink(false).content_margin(Margin::same(12));
            area.show(ui, |ui| self.controls.panel(ui, look, &mut self.session));
        });
        self.refresh(ui);
        self.compact_stage(ui, look);
    }

    pub(in crate::app) fn editor_form(&mut self, ui: &mut Ui, look: &Look) {
        let asked = (self.lessons.editor_mut()).and_then(|it| it.form(ui, look, &self.session));
        if let Some(command) = asked {
            self.perform(ui, command);
        }
    }

    pub(in crate::app) fn editor_preview(&mut self, ui: &mut Ui, look: &Look) {
        let Some(editor) = self.lessons.editor_mut() else {
            return;
        };
        if !Shape::of(ui).is_compact() {
            caption(
                ui,
                look.lang.text("editor-preview.about"),
                look.palette().muted,
            );
        }
        let Some(preview) = &mut editor.preview else {
            if !editor.is_checking() {
                ui.weak(look.lang.text("editor-preview.broken"));
            }
            return;
        };
        let mut asked = None;
        let view = step::View {
            asked: &mut asked,
            open: preview.step().setup.scene,
            seed: None,
            controls: |_: &mut Ui| (),
        };
        let foot = |ui: &mut Ui, player: &mut super::Player, _| {
            let is_answered = player.step().withholds() && !player.is_waiting();
            if is_answered && small_button(ui, look, "editor-ask-again").clicked() {
                player.restore();
            }
            player.step().varies() && small_button(ui, look, "editor-other-numbers").clicked()
        };
        if step::show(ui, look, preview, view, foot) {
            editor.seed += 1;
            preview.deal(editor.seed);
            editor.staged = None;
        }
        if let Some(command) = asked {
            self.perform(ui, command);
        }
    }
}
