//! Lists the files in `lessons/`, so that putting one there is enough to build it in.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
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
