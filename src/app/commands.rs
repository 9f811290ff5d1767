//! The one table of commands, which gives the menus, the shortcuts and the help sheet.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::files::FileCommand;
use super::icons::Icon;
use super::lessons::WriteCommand;
use crate::draw::Theme;
use crate::listing::{Game, Language};
use crate::text::{DecimalMark, Lang};
use crate::topics::TOPICS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    File(FileCommand),
    Write(WriteCommand),
    Link,
    HandOut,
    Class,
    Lessons,
    Glossary,
    NextStep,
    PreviousStep,
    Undo,
    Redo,
    Reset,
    Topic(usize),
    NextScene,
    PreviousScene,
    Play,
    /// Reveals what is hidden, and otherwise takes a step.
    Forward,
    Back,
    StepForward,
    StepBack,
    Restart,
    Fit,
    Enlarge,
    HideAnswers,
    Pin,
    Present,
    Blank,
    Pen,
    ClearPen,
    Theme(Theme),
    Lang(Lang),
    Mark(DecimalMark),
    CodeLanguage(Language),
    SaveGame(&'static Game),
    /// Says in passing that something is done, by its translation key.
    Tell(&'static str),
    Larger,
    Smaller,
    UsualSize,
    Help,
    About,
}

/// A submenu, and a section of the help sheet.
pub struct Group {
    /// A translation key.
    pub label: &'static str,
    entries: &'static [Entry],
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub command: Command,

    /// A translation key.
    pub label: &'static str,
    /// Menus show the first.
    pub shortcuts: &'static [KeyboardShortcut],
    pub icon: Option<Icon>,
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// With Ctrl, or Cmd on macOS.
const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn shift_command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

const fn entry(
    command: Command,
    label: &'static str,
    shortcuts: &'static [KeyboardShortcut],
    icon: Option<Icon>,
) -> Entry {
    Entry {
        command,
        label,
        shortcuts,
        icon,
    }
}

pub static SHARE: &Group = &GROUPS[1];

#[rustfmt::skip]
pub static GROUPS: [Group; 8] = {
    use {Command as C, FileCommand as F, WriteCommand as W};
    [
        Group { label: "group-file", entries: &[
            entry(C::File(F::Open), "command-open", &[command(Key::O)], None),
            entry(C::File(F::Save), "command-save", &[command(Key::S)], None),
        ] },
        Group { label: "group-share", entries: &[
            entry(C::Link, "command-link", &[plain(Key::Q)], None),
            entry(C::File(F::Export), "command-export", &[command(Key::E)], None),
            entry(C::File(F::ExportAgain), "command-export-again", &[shift_command(Key::E)], None),
            entry(C::File(F::CopyPicture), "command-copy-picture", &[command(Key::C)], None),
            entry(C::File(F::CopyLatex), "command-copy-latex", &[command(Key::T)], None),
            entry(C::File(F::Worksheet), "command-worksheet", &[], None),
            entry(C::File(F::PrintLesson), "command-print-lesson", &[], None),
            entry(C::File(F::ExportLesson), "lesson-export", &[], None),
            entry(C::HandOut, "command-hand-out", &[], None),
            entry(C::Class, "command-class", &[], None),
        ] },
        Group { label: "group-edit", entries: &[
            entry(C::Undo, "command-undo", &[command(Key::Z)], Some(Icon::Undo)),
            entry(C::Redo, "command-redo", &[shift_command(Key::Z), command(Key::Y)], Some(Icon::Redo)),
            entry(C::Reset, "command-reset", &[command(Key::R)], Some(Icon::Reset)),
            entry(C::Fit, "command-fit", &[plain(Key::F)], Some(Icon::Fit)),
            entry(C::Enlarge, "command-enlarge", &[plain(Key::Z)], None),
        ] },
        Group { label: "group-go", entries: &[
            entry(C::NextScene, "command-next-scene", &[command(Key::PageDown)], None),
            entry(C::PreviousScene, "command-previous-scene", &[command(Key::PageUp)], None),
        ] },
        Group { label: "group-timeline", entries: &[
            entry(C::Play, "command-play", &[plain(Key::Space)], Some(Icon::Play)),
            entry(C::StepForward, "timeline-forward", &[plain(Key::ArrowRight), plain(Key::ArrowDown)], Some(Icon::StepForward)),
            entry(C::StepBack, "timeline-back", &[plain(Key::ArrowLeft), plain(Key::ArrowUp)], Some(Icon::StepBack)),
            entry(C::Restart, "command-restart", &[plain(Key::Home)], Some(Icon::Restart)),
        ] },
        Group { label: "lesson-list", entries: &[
            entry(C::Lessons, "lesson-panel", &[command(Key::L)], Some(Icon::Book)),
            entry(C::Glossary, "glossary", &[plain(Key::G)], None),
            entry(C::NextStep, "lesson-next-step", &[plain(Key::N)], None),
            entry(C::PreviousStep, "lesson-previous-step", &[KeyboardShortcut::new(Modifiers::SHIFT, Key::N)], None),
            entry(C::Write(W::New), "editor-new", &[], None),
            entry(C::Write(W::Edit), "editor-edit-lesson", &[], None),
            entry(C::Write(W::AddStep), "editor-add-scene", &[shift_command(Key::L)], None),
        ] },
        Group { label: "group-class", entries: &[
            entry(C::Present, "command-present", &[plain(Key::F5)], Some(Icon::Present)),
            entry(C::HideAnswers, "command-hide-answers", &[plain(Key::H)], Some(Icon::Hide)),
            entry(C::Forward, "command-forward", &[plain(Key::PageDown)], Some(Icon::Next)),
            entry(C::Back, "command-back", &[plain(Key::PageUp)], Some(Icon::Previous)),
            entry(C::Pin, "command-pin", &[plain(Key::P)], Some(Icon::Pin)),
            // A clicker's "blank" button sends one or the other.
            entry(C::Blank, "command-blank", &[plain(Key::B), plain(Key::Period)], None),
            entry(C::Pen, "command-pen", &[plain(Key::D)], Some(Icon::Pen)),
            entry(C::ClearPen, "command-clear-pen", &[plain(Key::E)], Some(Icon::Erase)),
        ] },
        Group { label: "group-look", entries: &[
            entry(C::Theme(Theme::Light), "theme-light", &[], None),
            entry(C::Theme(Theme::Dark), "theme-dark", &[], None),
            entry(C::Theme(Theme::Contrast), "theme-contrast", &[], None),
            entry(C::Larger, "command-larger", &[command(Key::Plus), command(Key::Equals)], None),
            entry(C::Smaller, "command-smaller", &[command(Key::Minus)], None),
            entry(C::UsualSize, "command-usual-size", &[command(Key::Num0)], None),
            entry(C::Lang(Lang::English), "language-en", &[], None),
            entry(C::Lang(Lang::Spanish), "language-es", &[], None),
            entry(C::Mark(DecimalMark::Point), "mark-point", &[], None),
            entry(C::Mark(DecimalMark::Comma), "mark-comma", &[], None),
            entry(C::Help, "command-help", &[plain(Key::F1)], None),
            entry(C::About, "about", &[], None),
        ] },
    ]
};

/// The first tabs each have a key.
fn topic_entry(index: usize, title: &'static str) -> Entry {
    use Key::{Num1, Num2, Num3, Num4};
    static KEYS: [KeyboardShortcut; 4] =
        [command(Num1), command(Num2), command(Num3), command(Num4)];
    let shortcut = KEYS.get(index..=index).unwrap_or_default();
    entry(Command::Topic(index), title, shortcut, None)
}

fn entries() -> impl Iterator<Item = Entry> {
    GROUPS.iter().flat_map(Group::entries)
}

impl Group {
    /// The tabs come from the registry, so that a new topic needs no line here.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let topics = TOPICS
            .iter()
            .filter(|_| self.label == "group-go")
            .enumerate();
        let topics = topics.map(|(index, topic)| topic_entry(index, topic.title));
        topics.chain(self.entries.iter().copied())
    }
}

impl Command {
    /// # Panics
    /// If the command is missing from the table.
    pub fn entry(self) -> Entry {
        let entry = entries().find(|entry| entry.command == self);
        entry.expect("every command that has a button is in the table")
    }

    /// Whether holding its key does it again and again. A switch would only flicker.
    fn repeats(self) -> bool {
        use Command::{Back, Forward, Larger, NextScene, PreviousScene, Redo, Smaller, Undo};
        matches!(
            self,
            Undo | Redo | NextScene | PreviousScene | Larger | Smaller
        ) || matches!(self, Forward | Back | Self::StepForward | Self::StepBack)
    }

    /// Takes the shortcuts pressed since the last frame, in order: on a slow machine there can be
    /// several. Arrows belong to whatever has the focus, and Space to a button that has it.
    pub fn take_pressed(ctx: &Context) -> Vec<Self> {
        let focused = ctx
            .memory(egui::Memory::focused)
            .and_then(|id| ctx.read_response(id));
        let is_free = |key: Key| match key {
            Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => focused.is_none(),
            Key::Space => focused.as_ref().is_none_or(|it| it.sense.senses_drag()),
            _ => true,
        };
        let has_selection = crate::draw::has_selection(ctx);
        let mut commands = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let command = match *event {
                    // Ctrl+C arrives as this event, never as a key.
                    Event::Copy if !has_selection => Some(Self::File(FileCommand::CopyPicture)),
                    Event::Key {
                        key,
                        physical_key,
                        modifiers,
                        pressed: true,
                        ..
                    } if is_free(key) => Self::of_key(key, modifiers)
                        .or_else(|| Self::of_place(key, physical_key?, modifiers)),
                    _ => None,
                };
                let is_held = matches!(event, Event::Key { repeat: true, .. });
                commands.extend(command.filter(|it| !is_held || it.repeats()));
                command.is_none()
            });
        });
        commands
    }

    /// For a key that is no shortcut by what it types: the one that a US keyboard has in its place.
    /// A letter is only ever itself, except to a clicker, which knows nothing of the layout.
    fn of_place(typed: Key, place: Key, modifiers: Modifiers) -> Option<Self> {
        let is_letter = (Key::A..=Key::Z).contains(&typed);
        // Caps Lock may have been made Escape, and a keypad's 1 is End without Num Lock.
        let is_sign = (Key::Colon..=Key::Num9).contains(&typed);
        Self::of_key(place, modifiers).filter(|it| is_sign || is_letter && *it == Self::Blank)
    }

    /// Shift may be needed just to type the key, so Ctrl+Shift+Z matches Ctrl+Z too, but less well.
    pub fn of_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        let shortcuts =
            entries().flat_map(|entry| entry.shortcuts_here().map(move |it| (entry.command, it)));
        shortcuts
            .filter(|(_, it)| it.logical_key == key && modifiers.matches_logically(it.modifiers))
            .max_by_key(|(_, it)| it.modifiers.shift)
            .map(|(command, _)| command)
    }
}

impl Entry {
    fn shortcuts_here(self) -> impl Iterator<Item = KeyboardShortcut> {
        let is_page = cfg!(target_family = "wasm");
        let here = move |it: &_| if is_page { in_browser(*it) } else { Some(*it) };
        self.shortcuts.iter().filter_map(here)
    }

    /// Its shortcuts as the platform and the language write them.
    pub fn keys(self, ctx: &Context, lang: Lang) -> impl Iterator<Item = String> {
        self.shortcuts_here()
            .map(move |it| shortcut_text(ctx, lang, it))
    }
}

/// A browser keeps the function keys, and all but a few with Ctrl. A web page has these instead.
/// `web/page/keyboard.js` lets the same few through.
fn in_browser(shortcut: KeyboardShortcut) -> Option<KeyboardShortcut> {
    let shifted = |key| KeyboardShortcut::new(Modifiers::SHIFT, key);
    let Modifiers { command, shift, .. } = shortcut.modifiers;
    let bare = if shift { shifted } else { plain };
    Some(match shortcut.logical_key {
        Key::F1 => plain(Key::Questionmark),
        Key::F5 => shifted(Key::P),
        _ if !command => shortcut,
        Key::O | Key::S | Key::Z | Key::Y | Key::C => shortcut,
        // The browser's own zoom does the same.
        Key::Plus | Key::Equals | Key::Minus | Key::Num0 => return None,
        Key::E => bare(Key::X),
        key @ (Key::PageDown | Key::PageUp) => shifted(key),
        key => bare(key),
    })
}

fn shortcut_text(ctx: &Context, lang: Lang, shortcut: KeyboardShortcut) -> String {
    let key = shortcut.logical_key;
    let name = match key {
        Key::ArrowLeft => "←".to_owned(),
        Key::ArrowRight => "→".to_owned(),
        Key::ArrowUp => "↑".to_owned(),
        Key::ArrowDown => "↓".to_owned(),
        _ => lang
            .optional_text(&format!("key.{}", key.name()))
            .unwrap_or_else(|| key.symbol_or_name().to_owned()),
    };
    let command = if ctx.os().is_mac() { "Cmd" } else { "Ctrl" };
    let modifiers = [
        shortcut.modifiers.command.then(|| command.to_owned()),
        shortcut.modifiers.shift.then(|| lang.text("key.Shift")),
    ];
    modifiers
        .into_iter()
        .flatten()
        .chain([name])
        .collect::<Vec<_>>()
        .join("+")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_topics_have_their_commands() {
        assert_eq!(topic_entry(3, "fourth").shortcuts, [command(Key::Num4)]);
        assert_eq!(topic_entry(20, "far too many").shortcuts, []);
        for (index, topic) in TOPICS.iter().enumerate() {
            assert_eq!(Command::Topic(index).entry().label, topic.title);
        }
    }

    #[test]
    fn no_shortcut_has_two_meanings() {
        let all: Vec<_> = entries().flat_map(|entry| entry.shortcuts).collect();
        let desktop: Vec<_> = all.into_iter().copied().collect();
        let browser: Vec<_> = desktop.iter().copied().filter_map(in_browser).collect();
        for all in [desktop, browser] {
            for (index, shortcut) in all.iter().enumerate() {
                assert!(!all[..index].contains(shortcut), "{shortcut:?}");
            }
        }
    }
}
