//! A console program on Windows too, so that the command line can print.

fn main() -> std::process::ExitCode {
    mathslate::cli::run(std::env::args_os().collect())
}
