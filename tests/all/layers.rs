//! Imports run one way.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 9] = [
    "math", "text", "scene", "topics", "document", "draw", "export", "app", "cli",
];

/// Each Rust file under a folder of `src`, with its code, less comments and spaces.
pub fn code_in(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .join(folder);
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => code_in(path),
        path if path.extension().is_some_and(|it| it == "rs") => {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            let code = lines.flat_map(str::split_whitespace).collect();
            vec![(path, code)]
        }
        _ => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(read).collect()
}

/// The first word of each path after `crate::`, those in a `crate::{…}` group included.
fn layers_named(code: &str) -> Vec<&str> {
    fn word(text: &str) -> &str {
        text.split(|c: char| !c.is_alphabetic())
            .next()
            .unwrap_or_default()
    }
    let mut names = Vec::new();
    for rest in code.split("crate::").skip(1) {
        names.push(word(rest));
        let mut depth = 0;
        for (at, sign) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (depth, sign) {
                (0, _) => break,
                (1, '{' | ',') => names.push(word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn groups_of_imports_are_seen_through() {
    assert_eq!(
        layers_named("usecrate::{app::{a,text},draw};crate::cli::run()"),
        ["app", "draw", "cli"]
    );
}

#[test]
fn each_layer_uses_only_those_above_it() {
    for (rank, layer) in LAYERS.into_iter().enumerate() {
        let is_later = |other: &str| LAYERS[rank + 1..].contains(&other);
        for (path, code) in code_in(layer) {
            let file = path.display();
            assert_eq!(
                layers_named(&code).into_iter().find(|name| is_later(name)),
                None,
                "{file}"
            );
            assert!(
                !(is_later("draw") && code.contains("egui")),
                "{file} names egui"
            );
            let uses_the_system = ["std::fs", "Instant::", "SystemTime::"]
                .iter()
                .any(|it| code.contains(it));
            assert!(
                !(is_later("app") && uses_the_system),
                "{file} uses the disk or the clock"
            );
        }
    }
}
