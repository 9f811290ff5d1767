//! Builds in the lessons, and tells Windows' linker what the programs need.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    if env::var("CARGO_CFG_TARGET_ENV")? == "msvc" {
        let icon =
            Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("packaging/icons/mathslate.res");
        println!(
            "cargo::rustc-link-arg-bin=mathslate-window={}",
            icon.display()
        );
        // As deep as on Linux and macOS, where the limits on nesting were tested. Windows gives 1 MB.
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    }
    list_lessons()
}

/// Putting a file in `lessons/` is enough to build it in.
fn list_lessons() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=lessons");
    let mut list = String::from("[\n");
    for language in ["en", "es"] {
        let mut names = Vec::new();
        for entry in fs::read_dir(Path::new("lessons").join(language))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "md") {
                names.extend(
                    path.file_name()
                        .and_then(|name| Some(name.to_str()?.to_owned())),
                );
            }
        }
        names.sort();
        for name in names {
            let path = format!("/lessons/{language}/{name}");
            let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {path:?}))"#);
            writeln!(
                list,
                "Source {{ language: {language:?}, name: {name:?}, text: {text} }},"
            )?;
        }
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("lessons.rs"),
        list + "]",
    )?;
    Ok(())
}
