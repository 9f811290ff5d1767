//! Why the window did not open, and what to do about it on this system.

use eframe::Error;
use winit::error::EventLoopError;

use crate::platform::Display;
use crate::text::Message;

/// All that glutin says of a library that it cannot load.
const NO_GRAPHICS_LIBRARY: &str = "not found";

/// Refuses to go on without these libraries, each of which comes with its package.
pub fn require(missing: &[[&str; 2]]) -> Result<(), Message> {
    if missing.is_empty() {
        return Ok(());
    }
    Err(about_libraries(missing))
}

fn about_libraries(missing: &[[&str; 2]]) -> Message {
    let column = |at: usize| missing.iter().map(|it| it[at]).collect::<Vec<_>>();
    Message::new("no-libraries")
        .with("libraries", column(0).join(", "))
        .with("packages", column(1).join(" "))
}

pub fn explain(error: &Error, display: Display) -> Message {
    match error {
        Error::WinitEventLoop(EventLoopError::ExitFailure(_)) => Message::new("display-lost"),
        Error::Winit(_) | Error::WinitEventLoop(_) => {
            Message::new("no-display").with("detail", without_source_path(&error.to_string()))
        }
        // The rest of its words are a page of settings.
        Error::NoGlutinConfigs(_, cause) => about_graphics(&cause.to_string(), display),
        _ => about_graphics(&error.to_string(), display),
    }
}

fn about_graphics(detail: &str, display: Display) -> Message {
    let advice = match display.graphics_library() {
        Some(library) if detail == NO_GRAPHICS_LIBRARY => return about_libraries(&[library]),
        Some([_, package]) => {
            Message::new("graphics-linux").with("packages", format!("{package}, libgl1-mesa-dri"))
        }
        None if display == Display::Mac => Message::new("graphics-mac"),
        None => Message::new("graphics-windows"),
    };
    Message::new("no-graphics")
        .with("detail", without_source_path(detail))
        .with("advice", advice)
}

/// winit starts its errors with the file and line that raised them, which tell a user nothing.
fn without_source_path(detail: &str) -> &str {
    let after_path = detail
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "));
    after_path.map_or(detail, |(_, cause)| cause)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn a_display_that_goes_away_is_not_said_to_be_absent() {
        let error = Error::WinitEventLoop(EventLoopError::ExitFailure(1));
        assert_eq!(explain(&error, Display::Wayland).key(), "display-lost");
    }

    #[test]
    fn each_system_gets_its_own_advice_on_graphics_and_no_other() {
        let systems = [
            (Display::Windows, "Direct3D"),
            (Display::Mac, "macOS"),
            (Display::X11, "libgl1,"),
            (Display::Wayland, "libegl1,"),
        ];
        for (lang, (display, _)) in Lang::ALL
            .into_iter()
            .flat_map(|l| systems.map(|it| (l, it)))
        {
            let said = explain(&Error::AppCreation("no adapter".into()), display).text(lang);
            assert!(said.contains("no adapter"), "{said}");
            assert_eq!(
                said.contains("Debian"),
                display.graphics_library().is_some()
            );
            for (other, words) in systems {
                assert_eq!(said.contains(words), other == display, "{said}");
            }
        }
    }
}
