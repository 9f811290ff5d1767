//! What the window is shown through, and the libraries that this takes.

use std::env;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Display {
    Windows,
    Mac,
    Wayland,
    X11,
    Absent,
}

/// Its file, and the Debian package that has it.
pub type Library = [&'static str; 2];

impl Display {
    /// By the rule that winit follows.
    pub fn in_use() -> Self {
        let is_set = |name| env::var(name).is_ok_and(|it| !it.is_empty());
        if cfg!(windows) {
            Self::Windows
        } else if cfg!(target_os = "macos") {
            Self::Mac
        } else if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
            Self::Wayland
        } else if is_set("DISPLAY") {
            Self::X11
        } else {
            Self::Absent
        }
    }

    /// Tries each with the loader that the window will use. OpenGL's can be tried only by using it.
    pub fn missing_libraries(self) -> Vec<Library> {
        let tried: Vec<(Library, bool)> = match self {
            #[cfg(target_os = "linux")]
            Self::X11 => vec![
                (
                    ["libX11.so.6", "libx11-6"],
                    x11_dl::xlib::Xlib::open().is_ok(),
                ),
                (
                    ["libX11-xcb.so.1", "libx11-xcb1"],
                    x11_dl::xlib_xcb::Xlib_xcb::open().is_ok(),
                ),
                (
                    ["libXcursor.so.1", "libxcursor1"],
                    x11_dl::xcursor::Xcursor::open().is_ok(),
                ),
                (
                    ["libXi.so.6", "libxi6"],
                    x11_dl::xinput2::XInput2::open().is_ok(),
                ),
                try_keyboard(),
                (
                    ["libxkbcommon-x11.so.0", "libxkbcommon-x11-0"],
                    xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
                ),
            ],
            #[cfg(target_os = "linux")]
            Self::Wayland => vec![
                (
                    ["libwayland-client.so.0", "libwayland-client0"],
                    wayland_sys::client::is_lib_available(),
                ),
                (
                    ["libwayland-egl.so.1", "libwayland-egl1"],
                    wayland_sys::egl::is_lib_available(),
                ),
                try_keyboard(),
            ],
            _ => Vec::new(),
        };
        let missing = tried.into_iter().filter(|(_, is_loaded)| !is_loaded);
        missing.map(|(library, _)| library).collect()
    }

    /// Where it is not a part of the system.
    pub fn graphics_library(self) -> Option<Library> {
        match self {
            Self::Windows | Self::Mac => None,
            Self::Wayland => Some(["libEGL.so.1", "libegl1"]),
            Self::X11 | Self::Absent => Some(["libGL.so.1", "libgl1"]),
        }
    }
}

#[cfg(target_os = "linux")]
fn try_keyboard() -> (Library, bool) {
    let is_loaded = xkbcommon_dl::xkbcommon_option().is_some();
    (["libxkbcommon.so.0", "libxkbcommon0"], is_loaded)
}
