//! Mathslate for a double click on Windows.
//!
//! A program there is marked for the console or for windows. The first kind opens a console on a
//! double click; the second cannot print in one, and the shell does not wait for its exit code.
//! Attaching to the console afterwards mends only the printing, so there is one of each.

#![windows_subsystem = "windows"]

#[cfg(windows)]
fn main() -> std::process::ExitCode {
    mathslate::cli::run_and_tell(std::env::args_os().collect(), |failure| {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Mathslate")
            .set_description(failure)
            .show();
    })
}

/// No other system tells the two kinds apart.
#[cfg(not(windows))]
fn main() -> std::process::ExitCode {
    mathslate::cli::run(std::env::args_os().collect())
}
