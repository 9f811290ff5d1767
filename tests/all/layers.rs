//! Imports run one way, and only the desktop's side of the platform touches the system.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 11] = [
    "math", "text", "listing", "scene", "topics", "document", "draw", "export", "platform", "app",
    "cli",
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

/// The first word of each path after a root such as `crate::`, those in a `{…}` group included.
fn named_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    fn word(text: &str) -> &str {
        text.split(|c: char| !c.is_alphabetic())
            .next()
            .unwrap_or_default()
    }
    let mut names = Vec::new();
    for rest in code.split(root).skip(1) {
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
        named_after(
            "crate::",
            "usecrate::{app::{a,text},draw};crate::cli::run()"
        ),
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
                named_after("crate::", &code)
                    .into_iter()
                    .find(|name| is_later(name)),
                None,
                "{file}"
            );
            assert!(
                !(is_later("draw") && code.contains("egui")),
                "{file} names egui"
            );
        }
    }
}

/// The first thing in the code that a browser does not have.
fn use_of_the_system(code: &str) -> Option<&'static str> {
    const MODULES: [&str; 5] = ["fs", "thread", "env", "net", "os"];
    #[rustfmt::skip]
    const WORDS: [&str; 16] = [
        "Instant", "SystemTime", "UNIX_EPOCH", "rfd::", "dirs::", "tempfile::", "absolute(",
        ".exists()", ".try_exists()", ".is_dir()", ".is_file()", ".is_symlink()", ".metadata()",
        ".canonicalize()", ".read_dir()", "Desktop",
    ];
    let named = named_after("std::", code);
    // Without spaces, `fs as disk` is one word.
    let is_named = |module: &&str| named.iter().any(|name| name.starts_with(module));
    let mut words = WORDS.into_iter().filter(|word| code.contains(word));
    MODULES.into_iter().find(is_named).or_else(|| words.next())
}

#[test]
fn the_system_is_noticed_however_it_is_named() {
    for (code, found) in [
        ("usestd::{fs,thread};", Some("fs")),
        ("usestd::{io::{self,Read},threadasworker};", Some("thread")),
        ("std::env::temp_dir()", Some("env")),
        ("usestd::time::{Duration,Instant};", Some("Instant")),
        ("ifpath.exists(){", Some(".exists()")),
        (
            "usestd::{path::Path,time::Duration};env!(\"OUT_DIR\")",
            None,
        ),
    ] {
        assert_eq!(use_of_the_system(code), found, "{code}");
    }
}

#[test]
fn only_the_desktop_platform_touches_the_system() {
    for (path, code) in LAYERS.into_iter().flat_map(code_in) {
        let is_in = |name| {
            path.ancestors()
                .skip(1)
                .take(2)
                .any(|it| it.ends_with(name))
        };
        let found = use_of_the_system(&code);
        // The command line is the desktop's own, and so chooses it.
        let is_allowed = is_in("platform/desktop")
            || found == Some("Desktop") && (is_in("cli") || path.ends_with("platform/mod.rs"));
        assert!(
            is_allowed || found.is_none(),
            "{} uses {found:?}",
            path.display()
        );
        assert!(
            is_in("cli") || !code.contains("eframe::"),
            "{}",
            path.display()
        );
    }
}

/// The first function in the code, before its tests, that each system rounds in its own way.
fn use_of_the_systems_mathematics(code: &str) -> Option<&'static str> {
    const FUNCTIONS: &str = "sin cos tan sin_cos asin acos atan atan2 sinh cosh tanh asinh acosh \
        atanh exp exp2 exp_m1 ln ln_1p log log2 log10 powf hypot cbrt";
    let code = code.split("#[cfg(test)]modtests{").next()?;
    let code = code.replace("console.log", "");
    let is_named = |name: &&str| {
        let mut by_path = code.split("f64::").skip(1);
        // With an argument, `cosh` is the method of a Taylor polynomial.
        let takes_another = ["atan2", "log", "powf", "hypot"].contains(name);
        code.contains(&format!(".{name}({}", if takes_another { "" } else { ")" }))
            || by_path.any(|it| it.split([',', '(', ')']).next() == Some(name))
    };
    FUNCTIONS.split_whitespace().find(is_named)
}

#[test]
fn numbers_are_rounded_alike_on_every_system() {
    for (code, found) in [
        ("x.exp_m1()+y", Some("exp_m1")),
        ("all.fold(0.0,f64::hypot)", Some("hypot")),
        ("libm::sin(x).sqrt()", None),
    ] {
        assert_eq!(use_of_the_systems_mathematics(code), found, "{code}");
    }
    let layers = ["math", "text", "scene", "document"];
    for (path, code) in layers.into_iter().flat_map(code_in) {
        let inside = path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap();
        if !inside.to_string_lossy().contains("tests") {
            let found = use_of_the_systems_mathematics(&code);
            assert_eq!(found, None, "{} must take it from libm", inside.display());
        }
    }
}
