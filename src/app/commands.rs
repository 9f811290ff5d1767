//! The one table of commands, which gives the menus, the shortcuts and the help sheet.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::files::FileCommand;
use super::icons::Icon;
use crate::draw::Theme;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    File(FileCommand),
    Lessons,
    NextStep,
    PreviousStep,
    AddStep,
    ExportLesson,
    Undo,
    Redo,
    Reset,
    Topic(usize),
    NextScene,
    PreviousScene,
    Play,
    Forward,
    Back,
    Restart,
    Fit,
    HideAnswers,
    Pin,
    Present,
    Blank,
    Pen,
    ClearPen,
    Theme(Theme),
    Lang(Lang),
    Larger,
    Smaller,
    UsualSize,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    File,
    Edit,
    Go,
    Timeline,
    Lessons,
    Class,
    Look,
}

pub struct Entry {
    pub command: Command,
    pub group: Group,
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
    group: Group,
    command: Command,
    label: &'static str,
    shortcuts: &'static [KeyboardShortcut],
    icon: Option<Icon>,
) -> Entry {
    Entry {
        command,
        group,
        label,
        shortcuts,
        icon,
    }
}

#[rustfmt::skip]
pub static ENTRIES: &[Entry] = {
    use {Command as C, FileCommand as F, Group as G};
    &[
        entry(G::File, C::File(F::Open), "command-open", &[command(Key::O)], None),
        entry(G::File, C::File(F::Save), "command-save", &[command(Key::S)], None),
        entry(G::File, C::File(F::Export), "command-export", &[command(Key::E)], Some(Icon::Export)),
        entry(G::File, C::File(F::ExportAgain), "command-export-again", &[shift_command(Key::E)], None),
        entry(G::File, C::File(F::CopyPicture), "command-copy-picture", &[command(Key::C)], None),
        entry(G::File, C::File(F::CopyLatex), "command-copy-latex", &[command(Key::T)], None),
        entry(G::Edit, C::Undo, "command-undo", &[command(Key::Z)], Some(Icon::Undo)),
        entry(G::Edit, C::Redo, "command-redo", &[shift_command(Key::Z), command(Key::Y)], Some(Icon::Redo)),
        entry(G::Edit, C::Reset, "command-reset", &[command(Key::R)], Some(Icon::Reset)),
        entry(G::Edit, C::Fit, "command-fit", &[plain(Key::F)], Some(Icon::Fit)),
        entry(G::Go, C::Topic(0), "topic-cyclic", &[command(Key::Num1)], None),
        entry(G::Go, C::Topic(1), "topic-collisions", &[command(Key::Num2)], None),
        entry(G::Go, C::Topic(2), "topic-catenary", &[command(Key::Num3)], None),
        entry(G::Go, C::NextScene, "command-next-scene", &[command(Key::PageDown)], None),
        entry(G::Go, C::PreviousScene, "command-previous-scene", &[command(Key::PageUp)], None),
        entry(G::Timeline, C::Play, "command-play", &[plain(Key::Space)], Some(Icon::Play)),
        entry(G::Timeline, C::Forward, "command-forward", &[plain(Key::PageDown), plain(Key::ArrowRight), plain(Key::ArrowDown)], Some(Icon::StepForward)),
        entry(G::Timeline, C::Back, "command-back", &[plain(Key::PageUp), plain(Key::ArrowLeft), plain(Key::ArrowUp)], Some(Icon::StepBack)),
        entry(G::Timeline, C::Restart, "command-restart", &[plain(Key::Home)], Some(Icon::Restart)),
        entry(G::Lessons, C::Lessons, "lesson-panel", &[command(Key::L)], Some(Icon::Book)),
        entry(G::Lessons, C::NextStep, "lesson-next-step", &[plain(Key::N)], None),
        entry(G::Lessons, C::PreviousStep, "lesson-previous-step", &[KeyboardShortcut::new(Modifiers::SHIFT, Key::N)], None),
        entry(G::Lessons, C::AddStep, "lesson-add", &[shift_command(Key::L)], None),
        entry(G::Lessons, C::ExportLesson, "lesson-export", &[], None),
        entry(G::Class, C::Present, "command-present", &[plain(Key::F5)], Some(Icon::Present)),
        entry(G::Class, C::HideAnswers, "command-hide-answers", &[plain(Key::H)], Some(Icon::Hide)),
        entry(G::Class, C::Pin, "command-pin", &[plain(Key::P)], Some(Icon::Pin)),
        // A clicker's "blank" button sends one or the other.
        entry(G::Class, C::Blank, "command-blank", &[plain(Key::B), plain(Key::Period)], None),
        entry(G::Class, C::Pen, "command-pen", &[plain(Key::D)], Some(Icon::Pen)),
        entry(G::Class, C::ClearPen, "command-clear-pen", &[plain(Key::E)], Some(Icon::Erase)),
        entry(G::Look, C::Theme(Theme::Light), "theme-light", &[], None),
        entry(G::Look, C::Theme(Theme::Dark), "theme-dark", &[], None),
        entry(G::Look, C::Theme(Theme::Contrast), "theme-contrast", &[], None),
        entry(G::Look, C::Larger, "command-larger", &[command(Key::Plus), command(Key::Equals)], None),
        entry(G::Look, C::Smaller, "command-smaller", &[command(Key::Minus)], None),
        entry(G::Look, C::UsualSize, "command-usual-size", &[command(Key::Num0)], None),
        entry(G::Look, C::Lang(Lang::English), "language-en", &[], None),
        entry(G::Look, C::Lang(Lang::Spanish), "language-es", &[], None),
        entry(G::Look, C::Help, "command-help", &[plain(Key::F1)], None),
    ]
};

impl Group {
    pub const ALL: [Self; 7] = [
        Self::File,
        Self::Edit,
        Self::Go,
        Self::Timeline,
        Self::Lessons,
        Self::Class,
        Self::Look,
    ];

    /// A translation key.
    pub fn label(self) -> &'static str {
        match self {
            Self::File => "group-file",
            Self::Edit => "group-edit",
            Self::Go => "group-go",
            Self::Timeline => "group-timeline",
            Self::Lessons => "lesson-list",
            Self::Class => "group-class",
            Self::Look => "group-look",
        }
    }

    pub fn entries(self) -> impl Iterator<Item = &'static Entry> {
        ENTRIES.iter().filter(move |entry| entry.group == self)
    }
}

impl Command {
    /// # Panics
    /// If the command is missing from the table.
    pub fn entry(self) -> &'static Entry {
        let entry = ENTRIES.iter().find(|entry| entry.command == self);
        entry.expect("every command that has a button is in the table")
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
        let mut commands = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let command = match *event {
                    // Ctrl+C arrives as this event, never as a key.
                    Event::Copy => Some(Self::File(FileCommand::CopyPicture)),
                    Event::Key {
                        key,
                        modifiers,
                        pressed: true,
                        ..
                    } if is_free(key) => Self::of_key(key, modifiers),
                    _ => None,
                };
                commands.extend(command);
                command.is_none()
            });
        });
        commands
    }

    /// Shift may be needed just to type the key, so Ctrl+Shift+Z matches Ctrl+Z too, but less well.
    fn of_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        let shortcuts = ENTRIES
            .iter()
            .flat_map(|entry| entry.shortcuts.iter().map(|it| (entry.command, it)));
        shortcuts
            .filter(|(_, it)| it.logical_key == key && modifiers.matches_logically(it.modifiers))
            .max_by_key(|(_, it)| it.modifiers.shift)
            .map(|(command, _)| command)
    }
}

/// A shortcut as the platform and the language write it.
pub fn shortcut_text(ctx: &Context, lang: Lang, shortcut: KeyboardShortcut) -> String {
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
    fn no_shortcut_has_two_meanings() {
        let all: Vec<_> = ENTRIES.iter().flat_map(|entry| entry.shortcuts).collect();
        for (index, shortcut) in all.iter().enumerate() {
            assert!(!all[..index].contains(shortcut), "{shortcut:?}");
        }
    }
}
