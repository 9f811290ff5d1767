//! Returning to where the app was left.

use super::{App, Preferences, Session, files::Files, lessons::Lessons};
use crate::scene::Hidden;
use crate::text::Lang;

impl App {
    /// From the settings in `files`. The language is the system's until the user picks one.
    pub fn resume(files: Files, system_lang: Lang) -> Self {
        let settings = &files.settings;
        let [least, most] = Preferences::ZOOM_RANGE;
        let preferences = Preferences {
            lang: settings.lang.unwrap_or(system_lang),
            theme: settings.theme,
            zoom: settings.zoom.clamp(least, most),
        };
        let mut setups = settings.setups.iter().cloned();
        let mut session = setups.next().map_or_else(Session::default, Session::new);
        setups.for_each(|setup| session.load(setup));
        Self {
            lessons: Lessons::from_kept(&settings.lessons),
            files,
            ..Self::new(session, preferences)
        }
    }

    /// Saves the settings, if they have changed.
    pub fn remember(&mut self) {
        let settings = &mut self.files.settings;
        settings.theme = self.preferences.theme;
        settings.zoom = self.preferences.zoom;
        settings.setups = self.session.visited().cloned().collect();
        settings.lessons = self.lessons.to_keep();
        if self.lessons.player().is_some() {
            // The question that hides them will not be there next time.
            settings
                .setups
                .iter_mut()
                .for_each(|setup| setup.view.hidden = Hidden::Nothing);
        }
        self.files.save_settings();
    }
}
