//! A console program on Windows too, so that the command line can print. For a double click
//! there is `packaging/windows/window.rs`.

fn main() -> std::process::ExitCode {
    mathslate::cli::run(std::env::args_os().collect())
}
